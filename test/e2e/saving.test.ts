import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { editAndRun, EDITED, START } from '../support/fault-board';
import { activeGrid, cellsIn, type Grid, openGrid } from '../support/grid';
import { eventually } from '../support/vscode/eventually';
import { sharedWorkbench } from '../support/vscode/shared';

const LATIN1 = Buffer.from('!Name: Café\n.....\n.OOO.\n.....\n', 'latin1');

async function saveAs(grid: Grid, name: string, isThere = false): Promise<void> {
  await grid.workbench.runCommand('File: Save As...');
  await grid.chooseFile(name);
  if (isThere) await confirmOverwrite();
}

async function confirmOverwrite(): Promise<void> {
  await sharedWorkbench().quickInput.waitFor('already exists');
  await sharedWorkbench().quickInput.accept();
}

async function rename(from: string, to: string): Promise<void> {
  const { page } = sharedWorkbench();
  await sharedWorkbench().runCommand('File: Reveal Active File in Explorer View');
  await page.locator('.explorer-folders-view .focused', { hasText: from }).waitFor();
  await page.keyboard.press('F2');
  await page.locator('.explorer-folders-view input').fill(to);
  await page.keyboard.press('Enter');
  await eventually(async () => assert.equal(await sharedWorkbench().activeTabTitle(), to));
}

const expectFile = (name: string, wording: RegExp) =>
  eventually(() => assert.match(sharedWorkbench().readFile(name), wording));

describe('saving', function () {
  this.timeout(120_000);

  it("only the user's own Save adds the run, and its start is not restored over a new pattern", async () => {
    const grid = await editAndRun('own.cells');
    const { workbench } = grid;
    // Test runs, tasks and the debugger save in the same way.
    await workbench.runCommand('File: Save All Files');
    await grid.expectDirty(false);
    assert.equal(workbench.readFile('own.cells'), EDITED);
    await grid.expectText('.hud', 'Running');
    await workbench.runCommand('File: Save');
    await expectFile('own.cells', /!Generation: [1-9]/);

    await grid.run('Clear');
    await grid.expectCounts(0, 0);
    await grid.run('Restore Starting Pattern');
    await workbench.clickNotificationButton('Open That Pattern', 'did not come from the starting pattern');
    await eventually(() => assert.equal(workbench.readFile('own-2.cells'), EDITED));
  });

  it('Save As writes the run onto a copy of the same file, and names what each answer to a loss does', async () => {
    sharedWorkbench().writeFile('same-copy.cells', START);
    const grid = await openGrid('same.cells', START);
    await grid.press('n', 'n', 'n');
    await grid.expectCounts(3, 7);
    await saveAs(grid, 'same-copy.cells', true);
    await expectFile('same-copy.cells', /!Generation: 3\n/);
    assert.equal(grid.workbench.readFile('same.cells'), START);

    const copy = await activeGrid();
    await copy.expectCounts(3, 7);
    await saveAs(copy, 'same.life');
    assert.doesNotMatch(await grid.workbench.page.locator('.dialog-buttons').innerText(), /Cancel/);
    await grid.workbench.clickDialogButton('Keep as Plaintext');
    await expectFile('same.life', /!Generation: 3\n/);
  });

  it('Export asks about a badly decoded name, keeps the run, takes .txt and spares a read-only file', async () => {
    const workbench = sharedWorkbench();
    await workbench.setUserSettings({ 'files.readonlyInclude': { '**/kept.rle': true } });
    workbench.writeFile('kept.rle', 'x = 1, y = 1\no!\n');
    const grid = await openGrid('accent.cells', LATIN1);
    await grid.press('n');
    await grid.expectCounts(1, 3);
    await workbench.runCommand('File: Save As...');
    assert.match(await workbench.dialogText(), /could not be read as utf8/);
    await workbench.clickDialogButton('Cancel');
    await grid.run('Export Pattern…');
    await workbench.clickDialogButton('Reopen with Encoding…');
    await workbench.pickItem('Western (Windows 1252)');
    await grid.chooseFile('accent.txt');
    await expectFile('accent.txt', /Café.*Generation: 1/s);
    assert.equal(existsSync(workbench.path('accent.txt.rle')), false);
    await grid.expectCounts(1, 3);

    await grid.run('Export Pattern…');
    await grid.chooseFile('kept.rle');
    await confirmOverwrite();
    await workbench.waitForNotification('kept.rle was not written. It is read-only.');
    assert.equal(workbench.readFile('kept.rle'), 'x = 1, y = 1\no!\n');
  });

  it("edits come back after Don't Save on the text tab, and Save As from text offers to convert", async () => {
    const grid = await editAndRun('both.cells');
    const { workbench } = grid;
    const openAsText = async () => {
      await grid.run('Open as Text');
      await workbench.page.locator('.monaco-editor .view-line', { hasText: 'Faults' }).waitFor();
    };
    await openAsText();
    await workbench.runCommand('View: Close Editor');
    await workbench.clickDialogButton("Don't Save");
    await workbench.clickNotificationButton('Bring Them Back', 'both.cells');
    await grid.expectCounts(0, 8);

    await openAsText();
    await saveAs(grid, 'both.rle');
    await workbench.clickNotificationButton('Convert to RLE', 'both.rle holds Plaintext');
    await expectFile('both.rle', /^x = /m);
    assert.equal(cellsIn(workbench.readFile('both.rle')).length, 8);
  });

  it("Compare, and the memory of another program's change, outlive a rename and a restart", async () => {
    const workbench = sharedWorkbench();
    workbench.writeFile('a-base.cells', START);
    const grid = await openGrid('a-old.cells', START);
    await grid.click([0, 6]);
    await grid.expectDirty(true);
    await grid.run('Compare with File…');
    await workbench.quickInput.waitFor('Compare a-old.cells with');
    await workbench.quickInput.type('a-base');
    await workbench.pickItem('a-base.cells');
    const expectCompared = (counts: RegExp) =>
      eventually(async () => {
        const frame = await workbench.activeWebview();
        assert.match(await frame.locator('#counts').innerText({ timeout: 1000 }), counts);
        assert.equal(await frame.locator('#failure').count(), 0);
      }, 40_000);
    const showTab = (title: RegExp) => workbench.page.locator('.tab .label-name', { hasText: title }).click();
    await expectCompared(/1 added/);

    workbench.writeFile('a-old.cells', EDITED);
    await showTab(/^a-old/);
    await rename('a-old.cells', 'a-new.cells');
    await showTab(/↔ a-new/);
    await expectCompared(/1 added/);
    await workbench.restartExtensionHost();
    workbench.writeFile('a-base.cells', START.replace('OOO', '...'));
    await expectCompared(/4 added/);
    await eventually(async () => assert.equal((await workbench.tabTitles()).length, 2));

    await workbench.runCommand('File: Save All Files');
    await workbench.clickNotificationButton('Open Its Version', 'Another program had changed a-new.cells');
    await eventually(() => assert.equal(workbench.readFile('a-new-2.cells'), EDITED));
  });
});
