import assert from 'node:assert/strict';
import { blankBoard, cellsIn, openGrid, walkFile } from '../support/grid';

describe('the workbench', () => {
  it('caps a gun using only Find Placements', async () => {
    const grid = await openGrid('placements.cells', walkFile('gun.cells'));
    await grid.press('-', '-', '-');
    await grid.paste(walkFile('eater.rle'));
    await grid.expectText('.mode', 'Pasting');
    await grid.press('r');
    await grid.hover([35, 19]);
    await grid.press('Shift+U');
    await grid.frame
      .locator('.placements .summary', { hasText: '441 placements' })
      .waitFor({ timeout: 60_000 });
    const best = grid.frame.locator('.placements .survives .pattern-row').first();
    await best.click();
    await grid.expectText('.placements [aria-pressed=true]', /^Period 30 1 of \d+ At \(34, 20\)$/);
    await grid.expectText('.outcome', 'period 30 from generation 35');
    await grid.hover([20, 15]);
    await grid.press('Enter');
    await grid.expectCounts(0, 43);
    assert.deepEqual(cellsIn(await grid.save('placements.cells')), cellsIn(walkFile('gun-with-eater.cells')));
  });

  it('rewinds a glider along its lane, and Outcome changes', async () => {
    const block = `${'.'.repeat(12)}OO${'.'.repeat(10)}\n`.repeat(2);
    const grid = await openGrid('rewind.cells', blankBoard(24, 12) + block + blankBoard(24, 8));
    await grid.paste('bo$2bo$3o!');
    await grid.expectText('.mode', 'Pasting');
    await grid.press('u');
    await grid.hover([6, 5]);
    await grid.expectText('.ship', 'Glider heading southeast, lane 1, timing -28');
    await grid.expectText('.outcome', 'all gone at 16');
    await grid.press(...Array(5).fill('Shift+B'));
    await grid.expectText('.ship', 'lane 1, timing -23');
    await grid.expectText('.outcome', 'all gone at 21');
    await grid.expectDirty(false);
    await grid.click([6, 5]);
    await grid.expectCounts(0, 9);
    await grid.goTo(1000);
    await grid.expectText('.hud .settled', 'extinct at 21');
  });
});
