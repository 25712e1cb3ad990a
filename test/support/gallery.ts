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

/** Opens the Explorer's menu on a folder at the top of the workspace. */
export async function openFolderMenu(workbench: Workbench, name: string): Promise<void> {
  await workbench.runCommand('Refresh Explorer');
  const row = workbench.page.locator(`.explorer-folders-view .monaco-list-row[aria-label="${name}"]`);
  // Folders come first, and a refresh ends by scrolling to the active file, which can be far below them.
  await eventually(async () => {
    await workbench.page.locator('.explorer-folders-view [role=tree]').press('Home');
    await workbench.page.waitForTimeout(700);
    await row.click({ button: 'right', timeout: 1500 });
    await workbench.page.waitForTimeout(700);
    const isForFolder =
      (await workbench.page.locator('.monaco-menu').getByText('Browse Patterns').count()) > 0;
    if (!isForFolder) await workbench.page.keyboard.press('Escape');
    assert.ok(isForFolder, `The menu of ${name} did not stay open.`);
  }, 60_000);
}

/** A lone cell changes between states 1 and 2. */
export const SWAP_RULE =
  '@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n200001\n';
