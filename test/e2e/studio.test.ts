import assert from 'node:assert/strict';
import { blankBoard, openGrid } from '../support/grid';

const TORUS = '!Boundary: toroidal\n';
const ELL = `${TORUS}............\n.O..........\n.O..........\n.OO.........\n${blankBoard(12, 4)}`;

describe('the studio', () => {
  it('a selection is copied as RLE, pasted twice, and canceled', async () => {
    const grid = await openGrid('copy.cells', ELL);
    await grid.focus();
    await grid.keyboard.down('ControlOrMeta');
    await grid.expectText('.foot', 'Selecting Drag to select');
    await grid.keyboard.up('ControlOrMeta');
    await grid.select([1, 1], [3, 3]);
    await grid.expectText('.selection-size', '3×3 cells');
    await grid.press('Control+c');
    await grid.expectText('.message', 'Copied 3×3');
    assert.match(
      await grid.workbench.page.evaluate(() => navigator.clipboard.readText()),
      /rule = B3\/S23\no\$o\$2o!/,
    );
    await grid.expectText('.selection-size', '3×3 cells');
    for (const [key, corner] of [
      ['h', [4, 0]],
      ['v', [8, 0]],
    ] as const) {
      await grid.press('Control+v');
      await grid.expectText('.mode', 'Pasting');
      await grid.press(key);
      await grid.click([...corner]);
    }
    await grid.press('Control+v');
    await grid.expectText('.mode', 'Pasting');
    await grid.press('Escape');
    await grid.expectText('.mode', 'Drawing');
    assert.match(await grid.save('copy.cells'), /\n......O.OO..\n.O....O.O...\n.O...OO.O...\n.OO.........\n/);
  });

  it('Load Tiling makes an infinite board toroidal, and says so', async () => {
    const grid = await openGrid('tiling.cells', blankBoard(150, 72));
    await grid.run('Load Tiling…');
    await grid.workbench.pickItem('Ladder Brick');
    await grid.expectText('.message', 'now toroidal');
    await grid.expectCounts(0, 3096);
    await grid.goTo(100);
    await grid.expectCounts(100, 630);
  });
});
