import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { activeGrid } from '../support/grid';
import { eventually } from '../support/vscode/eventually';
import { sharedWorkbench } from '../support/vscode/shared';

const SCRIPT = '#C [[ AUTOSTART COLOR LABEL 255 128 0 LABELSIZE 40 LABEL 1 -3 16 "Hi" ]]';
const PATTERN = `#N Marked glider\n#C A note\nx = 3, y = 3, rule = LifeHistory\n.A$2.C$3A!\n${SCRIPT}`;

function hasOrange(canvas: Locator): Promise<boolean> {
  return canvas.evaluate((element: HTMLCanvasElement) =>
    new Uint32Array(
      element.getContext('2d').getImageData(0, 0, element.width, element.height).data.buffer,
    ).includes(0xff0080ff),
  );
}

describe('labels and the forum', () => {
  it('a post becomes a file, which is described, labeled and copied back', async () => {
    const workbench = sharedWorkbench();
    const { page } = workbench;
    // Only a document that has the focus may write to the clipboard.
    await page.locator('.part.statusbar').focus();
    await page.evaluate(
      (post) => navigator.clipboard.writeText(post),
      `Look:\n[code]${PATTERN}[/code]\nNice?`,
    );
    await workbench.runCommand('Life: Open Clipboard as Pattern');
    const grid = await activeGrid();
    assert.equal(workbench.readFile('marked-glider.rle'), `${PATTERN}\n`);
    await workbench.clearNotifications();
    await eventually(async () => assert.ok(await hasOrange(grid.frame.locator('canvas.grid'))));

    await grid.button('About This Pattern').click();
    await grid.expectText('.panel', /A note.*not run: AUTOSTART/);
    await grid.frame.getByRole('button', { name: 'Edit', exact: true }).click();
    await grid.frame.getByRole('textbox', { name: 'Name' }).fill('Renamed');
    await grid.frame.getByRole('textbox', { name: 'Comments' }).fill('Two\nline');
    await grid.keyboard.press('s');
    await grid.keyboard.press('ControlOrMeta+Enter');
    await grid.expectText('.panel', /Renamed.*Two lines/);
    await grid.press('Control+z');
    await grid.expectText('.panel', /Marked glider.*A note/);
    await grid.expectDirty(false);

    await grid.rightClick([2, 2]);
    await workbench.pickContextMenuItem('Edit', 'Add Label…');
    await workbench.answerInput('Nose', 'What it says');
    await grid.expectText('.panel .labels', 'Nose');
    await grid.select([-1, -1], [3, 3]);
    await grid.run('Copy for Forum');
    await eventually(async () =>
      assert.match(
        await page.evaluate(() => navigator.clipboard.readText()),
        /^\[code\]\n#C \[\[ LABEL 2 2 \d+ "Nose" \]\]\nx = 3, y = 3, rule = LifeHistory\n\.A\$2\.C\$3A!\n\[\/code\]\n$/,
      ),
    );
  });

  it('a Markdown fence shows its labels, and can hide them', async () => {
    const workbench = sharedWorkbench();
    workbench.writeFile('labels.md', `\`\`\`rle\n${SCRIPT}\nx = 3, y = 3\nbo$2bo$3o!\n\`\`\`\n`);
    await workbench.openFile('labels.md');
    await workbench.runCommand('Markdown: Open Preview to the Side');
    const fence = (await workbench.visibleWebviews(1))[0].locator('life-pattern');
    await eventually(async () => assert.ok(await hasOrange(fence.locator('canvas'))));
    await fence.getByRole('button', { name: 'Labels' }).click();
    await eventually(async () => assert.ok(!(await hasOrange(fence.locator('canvas')))));
  });
});
