import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { eventually } from './vscode/eventually';
import type { Workbench } from './vscode/workbench';

/** The active page, once it shows something that the selector finds. */
export function pageShowing(workbench: Workbench, selector: string): Promise<Frame> {
  return eventually(async () => {
    const frame = await workbench.activeWebview();
    assert.ok((await frame.locator(selector).count()) > 0, `The page has no ${selector}.`);
    return frame;
  }, 30_000);
}

/** Chooses Browse Patterns in the Explorer's menu of a folder at the top of the workspace. Gives when it did. */
export async function browseFolder(workbench: Workbench, name: string): Promise<number> {
  let chosenAt = 0;
  const { page } = workbench;
  await workbench.runCommand('Refresh Explorer');
  const row = page.locator(`.explorer-folders-view .monaco-list-row[aria-label="${name}"]`);
  // A refresh ends by scrolling to the active file, which closes the menu. Then this starts again.
  await eventually(async () => {
    if ((await workbench.activeTabTitle()) === `Patterns in ${name}`) return;
    if ((await page.locator('.monaco-menu').count()) > 0) await page.keyboard.press('Escape');
    await page.locator('.explorer-folders-view [role=tree]').press('Home');
    await row.click({ button: 'right', timeout: 1500 });
    await page.locator('.monaco-menu').getByText('Browse Patterns').hover({ timeout: 3000 });
    chosenAt = Date.now();
    await page.keyboard.press('Enter');
    await page.locator('.tab.active', { hasText: `Patterns in ${name}` }).waitFor({ timeout: 5000 });
  }, 60_000);
  return chosenAt;
}

/** A lone cell changes between states 1 and 2. */
export const SWAP_RULE =
  '@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n200001\n';
