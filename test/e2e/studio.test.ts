import assert from 'node:assert/strict';
import { colord } from 'colord';
import { blankBoard, type Cell, cellsIn, type Grid, openGrid, walkFile } from '../support/grid';
import { eventually } from '../support/vscode/eventually';
import { sharedWorkbench } from '../support/vscode/shared';

const TORUS = '!Boundary: toroidal\n';
const ELL = `${TORUS}............\n.O..........\n.O..........\n.OO.........\n${blankBoard(12, 4)}`;
const ALL = [0, 0, 12, 8] as [number, number, number, number];

async function hsvAt(grid: Grid, [x, y]: Cell) {
  const [[[r, g, b]]] = await grid.colors([x, y, 1, 1]);
  return colord({ r, g, b }).toHsv();
}

function expectHue(grid: Grid, cell: Cell, hue: number): Promise<void> {
  return eventually(async () => {
    const { h, v } = await hsvAt(grid, cell);
    assert.ok(Math.abs(h - hue) <= 1 && v > 40, `The hue at ${cell} is ${h}, not ${hue}.`);
  });
}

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

  it('a selection is moved, turned, inverted, advanced, cropped to and cut, a step each', async () => {
    const grid = await openGrid('selection.cells', ELL);
    await grid.press('t');
    await grid.drag([1, 1], [2, 3]);
    await grid.drag([1, 2], [6, 2]);
    await grid.expectCells(ALL, [
      [6, 1],
      [6, 2],
      [6, 3],
      [7, 3],
    ]);
    await grid.press('r');
    await grid.expectCells(ALL, [
      [6, 1],
      [7, 1],
      [8, 1],
      [6, 2],
    ]);
    await grid.run('Advance Selection');
    await grid.expectCells(ALL, [
      [6, 1],
      [7, 1],
      [6, 2],
    ]);
    await grid.run('Invert Selection');
    await grid.expectCells(ALL, [
      [8, 1],
      [7, 2],
      [8, 2],
    ]);
    await grid.press('Escape');
    await grid.drag([8, 0], [9, 4]);
    await grid.run('Crop to Selection');
    await grid.expectCells(ALL, [
      [8, 1],
      [8, 2],
    ]);
    await grid.press('Control+a', 'Control+x');
    await grid.expectCounts(0, 0);
    await grid.save('selection.cells');
    for (const population of [2, 3]) {
      await grid.press('Control+z');
      await grid.expectCounts(0, population);
    }
  });

  it('the line, rectangle and eraser tools draw what they show', async () => {
    const grid = await openGrid('tools.cells', blankBoard(8, 6));
    await grid.button('Rectangle Tool').click();
    await grid.drag([0, 0], [7, 5]);
    await grid.button('Line Tool').click();
    await grid.drag([1, 1], [4, 4]);
    await grid.button('Eraser Tool').click();
    await grid.drag([2, 0], [5, 0]);
    await grid.expectCounts(0, 24);
    assert.equal(
      await grid.save('tools.cells'),
      'OO....OO\nOO.....O\nO.O....O\nO..O...O\nO...O..O\nOOOOOOOO\n',
    );
    const before = await grid.view();
    await grid.button('Pan Tool').click();
    await grid.drag([3, 3], [5, 3]);
    assert.equal((await grid.view()).x, before.x - 2);
  });

  it('Enter tiles the selection, and says when that leaves a seam', async () => {
    const grid = await openGrid('tile.cells', ELL);
    await grid.select([1, 1], [5, 4]);
    await grid.press('Enter');
    await grid.expectText('.message', 'seam');
    assert.equal(
      await grid.save('tile.cells'),
      TORUS + 'O....O....O.\nO....O....O.\nOO...OO...OO\n............\n'.repeat(2),
    );
  });

  it('commands move the selection a cell at a time, each as one undo step', async () => {
    const grid = await openGrid('moved.cells', '....\n.O..\n....\n....\n');
    await grid.select([1, 1], [2, 2]);
    const steps = { Right: [2, 1], Down: [2, 2], Left: [1, 2], Up: [1, 1] };
    for (const [direction, [x, y]] of Object.entries(steps)) {
      await grid.run(`Move Selection ${direction}`);
      await grid.expectCells([0, 0, 4, 4], [[x, y]]);
    }
    assert.equal(await grid.save('moved.cells'), '....\n.O..\n....\n....\n');
    await grid.press('Control+z');
    await grid.expectCells([0, 0, 4, 4], [[1, 2]]);
  });

  it('Alt+wheel changes the density as one undo step, and a pinch never edits', async () => {
    const grid = await openGrid('density.cells', blankBoard(20, 10, TORUS).replace(/\.{20}/, 'O'.repeat(20)));
    await grid.focus();
    await grid.hover([5, 5]);
    await grid.keyboard.down('Alt');
    for (let notch = 0; notch < 3; notch++) await grid.mouse.wheel(0, -100);
    await grid.expectCounts(0, 23);
    await grid.keyboard.up('Alt');
    await grid.expectText('.density', 'Density 11.5%');
    await grid.expectDirty(true);
    await grid.press('Control+z');
    await grid.expectCounts(0, 20);
    await grid.expectDirty(false);

    await grid.workbench.setUserSettings({ 'life.ctrlWheel': 'density' });
    const { size } = await grid.view();
    await grid.canvas.dispatchEvent('wheel', { ctrlKey: true, deltaY: 30, clientX: 200, clientY: 200 });
    assert.ok((await grid.view()).size < size);
    assert.deepEqual(await grid.counts(), [0, 20]);
  });

  it('Birth, Age and Hybrid color each cell by its own history, and a copy keeps its colors', async () => {
    await sharedWorkbench().setUserSettings({ 'life.colorMode': 'birth' });
    const grid = await openGrid('ages.cells', `${'.'.repeat(12)}\n.OOO........\n${blankBoard(12, 4)}`);
    const [middle, tip]: Cell[] = [
      [2, 1],
      [1, 1],
    ];
    await grid.goTo(18);
    await grid.expectCounts(18, 3);
    await grid.press('n', 'n');
    await expectHue(grid, middle, 240);
    await expectHue(grid, tip, 260);
    await grid.expectText('.legend', 'Generation born');

    await grid.choose('Color mode', 'Age');
    await expectHue(grid, middle, 300);
    await expectHue(grid, tip, 240);
    await grid.select([1, 1], [3, 1]);
    await grid.press('Control+c');
    await grid.expectText('.message', 'Copied');
    await grid.press('Control+v');
    await grid.expectText('.mode', 'Pasting');
    await grid.click([7, 3]);
    await expectHue(grid, [8, 3], 300);

    await grid.workbench.workspaceSettings.update({ 'life.colorMode': 'hybrid' });
    await expectHue(grid, tip, 260);
    await expectHue(grid, middle, 240);
    assert.ok((await hsvAt(grid, middle)).v < (await hsvAt(grid, tip)).v - 5, 'The older cell is darker.');
  });

  it('the library is searched without keys leaking, and Enter places centered', async () => {
    const grid = await openGrid('library.cells', blankBoard(17, 17));
    await grid.press('i');
    await grid.keyboard.type('n s glider');
    await grid.keyboard.press('ControlOrMeta+a');
    await grid.keyboard.press('Backspace');
    await grid.frame.locator('.pattern-row img').nth(39).waitFor({ state: 'attached' });
    await grid.keyboard.type('pulsar');
    await grid.keyboard.press('Enter');
    await grid.expectText('.preview', 'Pulsar 13×13, population 48');
    await grid.keyboard.press('Enter');
    await grid.expectCounts(0, 48);
    assert.deepEqual(cellsIn(await grid.save('library.cells'))[0], [4, 2]);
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

  it('a clipboard with no pattern, or one too large for the board, changes nothing', async () => {
    const grid = await openGrid('refused.cells', ELL);
    await grid.paste('Shopping list\neggs');
    await grid.expectText('.message', 'holds no pattern');
    await grid.paste(walkFile('gun.cells'));
    await grid.expectText('.message', '36×9, too large for this 12×8 board');
    await grid.expectText('.mode', 'Drawing');
    assert.equal(await grid.workbench.isDirty(), false);
  });

  it('Xor and Copy pastes replace what is under them', async () => {
    const grid = await openGrid('modes.cells', ELL);
    for (const [mode, population] of [
      ['copy', 4],
      ['xor', 0],
    ] as const) {
      await grid.run('Next Paste Mode (Add, Copy, Xor)');
      await grid.paste('2o$bo$bo!');
      await grid.frame.locator(`.preview [current-value=${mode}]`).waitFor();
      await grid.click([1, 1]);
      await grid.expectDirty(true);
      await grid.expectCounts(0, population);
    }
  });
});
