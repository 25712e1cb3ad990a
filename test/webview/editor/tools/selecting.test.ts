import assert from 'node:assert/strict';
import { blankBoard } from '../../../support/grid';
import { usePages } from '../../harness';

const TORUS = '!Boundary: toroidal\n';
const ELL = `${TORUS}............\n.O..........\n.O..........\n.OO.........\n${blankBoard(12, 4)}`;
const ALL = [0, 0, 12, 8] as [number, number, number, number];

describe('a selection', () => {
  const open = usePages();

  it('a selection is moved, turned, inverted, advanced, cropped to and cut, a step each', async () => {
    const page = await open(ELL);
    await page.press('t');
    await page.drag([1, 1], [2, 3]);
    await page.drag([1, 2], [6, 2]);
    await page.expectCells(ALL, [
      [6, 1],
      [6, 2],
      [6, 3],
      [7, 3],
    ]);
    await page.press('r');
    await page.expectCells(ALL, [
      [6, 1],
      [7, 1],
      [8, 1],
      [6, 2],
    ]);
    await page.run('Advance Selection');
    await page.expectCells(ALL, [
      [6, 1],
      [7, 1],
      [6, 2],
    ]);
    await page.run('Invert Selection');
    await page.expectCells(ALL, [
      [8, 1],
      [7, 2],
      [8, 2],
    ]);
    await page.press('Escape');
    await page.drag([8, 0], [9, 4]);
    await page.run('Crop to Selection');
    await page.expectCells(ALL, [
      [8, 1],
      [8, 2],
    ]);
    await page.press('Control+a', 'Control+x');
    await page.expectCounts(0, 0);
    await page.host.save();
    for (const population of [2, 3]) {
      await page.host.undo();
      await page.expectCounts(0, population);
    }
  });

  it('Enter tiles the selection, and says when that leaves a seam', async () => {
    const page = await open(ELL);
    await page.select([1, 1], [5, 4]);
    await page.press('Enter');
    await page.expectText('.message', 'seam');
    assert.equal(
      await page.host.save(),
      TORUS + 'O....O....O.\nO....O....O.\nOO...OO...OO\n............\n'.repeat(2),
    );
  });

  it('commands move the selection a cell at a time, each as one undo step', async () => {
    const page = await open('....\n.O..\n....\n....\n');
    await page.select([1, 1], [2, 2]);
    const steps = { Right: [2, 1], Down: [2, 2], Left: [1, 2], Up: [1, 1] };
    for (const [direction, [x, y]] of Object.entries(steps)) {
      await page.run(`Move Selection ${direction}`);
      await page.expectCells([0, 0, 4, 4], [[x, y]]);
    }
    assert.equal(await page.host.save(), '....\n.O..\n....\n....\n');
    await page.host.undo();
    await page.expectCells([0, 0, 4, 4], [[1, 2]]);
  });
});
