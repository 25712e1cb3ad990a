import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { eventually } from './eventually';

/** The box at the top of the window: Command Palette, Go to File, input boxes, quick picks and file dialogs. */
export class QuickInput {
  readonly widget: Locator;
  private readonly field: Locator;
  private readonly rows: Locator;

  constructor(private readonly page: Page) {
    this.widget = page.locator('.quick-input-widget');
    this.field = this.widget.locator('.quick-input-box input');
    this.rows = this.widget.locator('.quick-input-list .monaco-list-row:visible');
  }

  /** Opens Go to File afresh with this text; `>` in front makes it the Command Palette. */
  async search(text: string): Promise<void> {
    await this.cancel();
    // A click works wherever the focus is; a key would have to get out of a webview first.
    await this.page.locator('.command-center-quick-pick').click({ force: true });
    await this.field.fill(text, { timeout: 3000 });
  }

  async type(text: string): Promise<void> {
    await this.field.fill(text);
  }

  async accept(): Promise<void> {
    await this.field.press('Enter');
  }

  /** Waits until the answer is taken or objected to. Until then, the next thing done would cancel the box. */
  async answer(text: string): Promise<void> {
    await this.type(text);
    const question = await this.question();
    await this.accept();
    const objections = this.widget.locator('.monaco-inputbox.error:visible, .codicon-error:visible');
    await eventually(async () => {
      const isWaiting = (await this.widget.isVisible()) && (await this.question()) === question;
      assert.ok(!isWaiting || (await objections.count()) > 0, `"${question}" did not take "${text}".`);
    });
  }

  /** What tells one box from the next: its title, prompt and placeholder. */
  private question(): Promise<string> {
    return this.widget.evaluate((widget) =>
      [
        widget.querySelector('.quick-input-title').textContent,
        widget.querySelector('.quick-input-message').textContent,
        widget.querySelector('.quick-input-box input').getAttribute('placeholder'),
      ].join(' '),
    );
  }

  async cancel(): Promise<void> {
    // A box that has just been answered can close by itself between the look and the key.
    await eventually(async () => {
      if (!(await this.widget.isVisible())) return;
      await this.widget
        .locator('input:visible, .monaco-list:visible')
        .first()
        .press('Escape', { timeout: 1000 });
    });
  }

  value(): Promise<string> {
    return this.field.inputValue();
  }

  /** Waits for a box whose title, prompt or placeholder has this text. */
  async waitFor(wording: string | RegExp): Promise<void> {
    await eventually(async () => {
      assert.ok(await this.widget.isVisible(), `No input box is open; expected one that says ${wording}.`);
      const shown = `${await this.widget.innerText()}\n${(await this.field.getAttribute('placeholder')) ?? ''}`;
      const found = typeof wording === 'string' ? shown.includes(wording) : wording.test(shown);
      assert.ok(found, `The input box does not say ${wording}. It says: ${shown}`);
    });
  }

  /** The error or warning under the field at this moment, or null. */
  async validationMessage(): Promise<string | null> {
    const objection = this.widget.locator('.monaco-inputbox.error:visible, .monaco-inputbox.warning:visible');
    if ((await objection.count()) === 0) return null;
    return (await this.widget.locator('.quick-input-message').innerText()).trim();
  }

  /** The labels in view at this moment. A long list draws only the rows that fit. */
  labels(): Promise<string[]> {
    return this.rows.evaluateAll((rows) =>
      rows
        .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
        .map((row) => row.querySelector('.label-name')?.textContent?.trim() ?? ''),
    );
  }

  /** The labels as soon as there are any, or none if the box closes first. */
  labelsOnceListed(): Promise<string[]> {
    return eventually(async () => {
      const labels = await this.labels();
      assert.ok(labels.length > 0 || !(await this.widget.isVisible()), 'The list stayed empty.');
      return labels;
    });
  }

  /** Clicks the row in view with exactly this label. */
  async click(label: string | RegExp): Promise<void> {
    await this.widget
      .locator('.quick-input-list .monaco-list-row .label-name')
      .filter({ hasText: exactly(label) })
      .first()
      .click({ timeout: 3000 });
  }

  /** Clicks a quick pick's item, scrolling to it if need be. In a list of check boxes this ticks it. */
  async pick(label: string | RegExp): Promise<void> {
    const seen = new Set<string>();
    await eventually(async () => {
      const labels = await this.labels();
      labels.forEach((each) => seen.add(each));
      if (labels.some((each) => exactly(label).test(each))) return;
      if (
        (await this.rows.count()) <
        Number(
          await this.rows
            .first()
            .getAttribute('aria-setsize', { timeout: 500 })
            .catch(() => 0),
        )
      ) {
        await this.page.keyboard.press('PageDown');
      }
      assert.fail(`No quick pick offers "${label}". Seen: ${[...seen].join(' | ')}`);
    });
    await this.click(label);
  }
}

/** A pattern for the whole of a label, where the label is not already a pattern. */
export function exactly(label: string | RegExp): RegExp {
  if (typeof label !== 'string') return label;
  return new RegExp(`^\\s*${label.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}\\s*$`);
}
