import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { activeGrid, blankBoard, cellsIn, openGrid, walkFile } from '../support/grid';
import { eventually } from '../support/vscode/eventually';
import { sharedWorkbench } from '../support/vscode/shared';

describe('other formats in the editor', () => {
  it('RLE on a Klein bottle is edited in place, and exported only after its losses are named', async () => {
    const text = '#N Twisted\n#C A comment\nx = 3, y = 3, rule = B3/S23:K8*,6\nbo$2bo$3o!\n';
    const grid = await openGrid('klein.rle', text);
    await grid.expectText('.hud', '8×6 Klein bottle (from file)');
    await grid.click([-1, -1]);
    await grid.expectCounts(0, 6);
    assert.equal(await grid.save('klein.rle'), text.replace('bo$2bo', '2o$2bo'));

    await grid.run('Export Pattern…');
    await grid.chooseFile('klein.life');
    assert.match(await grid.workbench.dialogText(), /cannot hold all of this pattern/);
    assert.equal(existsSync(grid.workbench.path('klein.life')), false);
    await grid.workbench.clickDialogButton('Export Anyway');
    await grid.workbench.waitForNotification('Exported klein.life');
    assert.deepEqual(
      cellsIn(grid.workbench.readFile('klein.life')),
      cellsIn(grid.workbench.readFile('klein.rle')),
    );
  });

  it('a gzip is previewed, offers its rule, merges, and says what does not fit', async () => {
    const grid = await openGrid('merge.cells', `!Boundary: finite\nO.....\n${blankBoard(6, 4)}`);
    grid.workbench.writeFile('row.rle.gz', gzipSync('#N Long row\nx = 8, y = 1, rule = B36/S23\n8o!\n'));
    await grid.workbench.clickTitleButton('Import Pattern');
    await grid.chooseFile('row.rle.gz');
    await grid.expectText('.preview', 'Long row 8×1, population 8, B36/S23');
    assert.equal(await grid.workbench.isDirty(), false);
    await grid.frame.getByRole('checkbox', { name: 'Adopt rule B36/S23' }).click();
    await grid.press('Enter');
    await grid.expectText('.message', '2 of 8 cells did not fit the 6×5 board');
    await grid.expectCounts(0, 7);
    assert.match(await grid.save('merge.cells'), /!Rule: B36\/S23\n.*O.....\n......\nOOOOOO\n/s);
  });

  it('a dropped Lexicon entry is placed through the same preview', async () => {
    const grid = await openGrid('drop.cells', blankBoard(9, 9));
    const dataTransfer = await grid.frame.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File([':sample: Some words.\n\t.*.\n\t..*\n\t***\n'], 'entry.txt'));
      return data;
    });
    await grid.canvas.dispatchEvent('drop', { dataTransfer });
    await grid.expectText('.preview', '3×3, population 5');
    await grid.click([0, 0]);
    await grid.expectCells(
      [0, 0, 9, 9],
      cellsIn(walkFile('glider-10x10.cells')).map(([x, y]) => [x - 1, y - 1]),
    );
  });

  it('a macrocell file opens as text, with a button for the grid that prose does not get', async () => {
    const workbench = sharedWorkbench();
    workbench.writeFile('tree.mc', '[M2]\n#R B3/S23\n#G 40\n.*$..*$***$\n4 0 0 0 1\n');
    workbench.writeFile('prose.txt', 'Shopping list\neggs\n');
    await workbench.openFile('tree.mc');
    await workbench.titleButton('Open as Grid').waitFor();
    await workbench.openFile('prose.txt');
    await workbench.titleButton('Open as Grid').waitFor({ state: 'detached' });
    await workbench.openFile('tree.mc');
    await workbench.clickTitleButton('Open as Grid');
    const grid = await activeGrid();
    await grid.expectCounts(40, 5);
    await workbench.clickTitleButton('Next Generation');
    await grid.expectCounts(41, 5);
    await grid.save('tree.mc');
    await eventually(() => assert.match(workbench.readFile('tree.mc'), /^\[M2\].*#G 41\n/s));
  });

  it('Save As asks before it converts to a format that holds less', async () => {
    const grid = await openGrid('high.cells', '!Rule: B36/S23\nOO\nOO\n');
    await grid.workbench.runCommand('File: Save As...');
    await grid.chooseFile('high.life');
    assert.match(await grid.workbench.dialogText(), /high.life cannot hold all.*B36\/S23/s);
    // Until the answer, the file holds everything, in the old format.
    await eventually(() => assert.match(grid.workbench.readFile('high.life'), /B36/));
    await grid.workbench.clickDialogButton('Save Anyway');
    await eventually(() =>
      assert.equal(grid.workbench.readFile('high.life'), '#Life 1.06\n0 0\n1 0\n0 1\n1 1\n'),
    );
  });
});
