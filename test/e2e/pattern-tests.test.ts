import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { eventually } from '../support/vscode/eventually';
import { sharedWorkbench } from '../support/vscode/shared';

const DIEHARD = '......O.\nOO......\n.O...OOO\n';

const rows = (): Locator => sharedWorkbench().page.locator('.test-explorer .monaco-list-row');

/** The Test Explorer's rows, unfolded, as a screen reader hears them but for their timings. */
function assertRows(expected: string[]): Promise<void> {
  return eventually(async () => {
    const folded = rows().locator('.monaco-tl-twistie.collapsible.collapsed');
    if ((await folded.count()) > 0) await folded.first().click({ timeout: 1000 });
    const labels = await rows().evaluateAll((all) => all.map((row) => row.ariaLabel ?? ''));
    assert.deepEqual(labels.map((label) => label.replace(/, in [\d.]+m?s/, '')).sort(), [...expected].sort());
  });
}

/** A row shows its buttons only under the pointer, and the filter may yet move it away from there. */
function press(label: string, button: string): Promise<void> {
  const row = rows().filter({ hasText: label });
  return eventually(async () => {
    await row.hover({ timeout: 1000 });
    await row.getByLabel(button, { exact: true }).click({ timeout: 1000 });
  });
}

describe('pattern tests', () => {
  beforeEach(async () => {
    const workbench = sharedWorkbench();
    await workbench.setUserSettings({ 'testing.automaticallyOpenTestResults': 'neverOpen' });
    workbench.writeFile('claims/no-claims.cells', DIEHARD);
    await workbench.runCommand('Testing: Focus on Test Explorer View');
  });

  afterEach(() => {
    const workbench = sharedWorkbench();
    for (const name of ['claims', 'claims-moved'])
      rmSync(workbench.path(name), { recursive: true, force: true });
  });

  /** Other suites leave patterns in the workspace too. */
  async function showOnlyClaims(): Promise<void> {
    const { page } = sharedWorkbench();
    await page.locator('.testing-filter-wrapper .monaco-editor').click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText('claims');
    await page.keyboard.press('Escape');
  }

  it('runs each Expect line, fails at its line with expected and actual, and keeps up with the files', async () => {
    const workbench = sharedWorkbench();
    workbench.writeFile(
      'claims/a.cells',
      `!Expect: extinct at 130\n!Expect: extinct at 129\n!Expect: peroid 2\n${DIEHARD}`,
    );
    await showOnlyClaims();
    await press('a.cells', 'Run Test');
    await assertRows([
      'claims/a.cells (Failed)',
      'extinct at 130 (Passed)',
      'extinct at 129 (Failed)',
      'peroid 2 (Failed)',
    ]);

    await press('extinct at 129', 'Show as Text');
    const line = workbench.page.locator('.view-line', { hasText: /!Expect:\sextinct\sat\s129/ });
    await eventually(async () => assert.match(await workbench.statusBarText(), /Ln 2,/));
    await press('extinct at 129', 'Run Test');
    const failure = workbench.page.locator('.test-error-content-widget', {
      hasText: 'extinct at 130 != extinct at 129',
    });
    await eventually(async () => {
      const [ofLine, ofFailure] = [await line.boundingBox(), await failure.boundingBox()];
      assert.ok(ofLine && ofFailure && Math.abs(ofLine.y - ofFailure.y) < ofLine.height / 2);
    });
    await workbench.closeAllEditors();

    workbench.writeFile(
      'claims/a.cells',
      `!Name: Diehard\n!Expect: extinct at 130\n!Expect: population 7 at 0\n${DIEHARD}`,
    );
    await rows().filter({ hasText: 'population 7 at 0' }).waitFor();
    await press('a.cells', 'Run Test');
    await assertRows(['claims/a.cells (Passed)', 'extinct at 130 (Passed)', 'population 7 at 0 (Passed)']);

    renameSync(workbench.path('claims'), workbench.path('claims-moved'));
    await assertRows([
      'claims-moved/a.cells (Not yet run)',
      'extinct at 130 (Not yet run)',
      'population 7 at 0 (Not yet run)',
    ]);
    rmSync(workbench.path('claims-moved/a.cells'));
    await assertRows([]);
  });

  it('cancels a check that would take too long', async () => {
    const workbench = sharedWorkbench();
    const claim = 'population 1 at 1000000000000';
    workbench.writeFile(
      'claims/slow.rle',
      `#C Expect: ${claim}\nx = 4, y = 4, rule = B2/S:T500,499\n2o$obo$3bo$bo!\n`,
    );
    await showOnlyClaims();
    await press('slow.rle', 'Run Test');
    await assertRows(['claims/slow.rle (Running)', `${claim} (Running)`]);
    await workbench.runCommand('Test: Cancel Test Run');
    await assertRows(['claims/slow.rle (Skipped)', `${claim} (Skipped)`]);
  });
});
