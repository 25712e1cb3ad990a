import assert from 'node:assert/strict';
import { activeGrid, type Cell, cellsIn, type Grid, openGrid, walkFile } from '../support/grid';
import { eventually } from '../support/vscode/eventually';
import { sharedWorkbench } from '../support/vscode/shared';

const GLIDER: Cell[] = [
  [2, 1],
  [3, 2],
  [1, 3],
  [2, 3],
  [3, 3],
];

async function setBoundary(grid: Grid, boundary: string): Promise<void> {
  await grid.run('Set Boundary…');
  await grid.workbench.pickItem(boundary);
  await grid.workbench.pickItem('For this pattern');
  await grid.expectText('.hud .boundary', `${boundary} (from file)`);
}

async function expectSteps(grid: Grid, first: number, populations: number[]): Promise<void> {
  for (const [index, population] of populations.entries()) {
    await grid.press('n');
    await grid.expectCounts(first + index, population);
  }
}

async function expectAt(grid: Grid, populations: Record<string, number>): Promise<void> {
  for (const [generation, population] of Object.entries(populations)) {
    await grid.goTo(generation);
    await grid.expectCounts(Number(generation), population);
  }
}

for (const autoSave of ['off', 'afterDelay']) {
  describe(`the classroom walks, with auto-save ${autoSave}`, () => {
    beforeEach(() =>
      sharedWorkbench().setUserSettings({
        'files.autoSave': autoSave,
        'files.autoSaveDelay': 50,
        'life.interval': 5,
      }),
    );

    it('a glider wraps on a torus, becomes a block at a wall, and leaves an infinite board', async () => {
      const name = `edges-${autoSave}.cells`;
      const grid = await openGrid(name, walkFile('glider-10x10.cells'));
      const { workbench } = grid;
      await grid.expectCells([0, 0, 10, 10], GLIDER);
      await grid.goTo(40);
      await grid.expectCounts(40, 5);
      await grid.press('-', '-');
      await grid.expectCells(
        [0, 0, 14, 14],
        GLIDER.map(([x, y]) => [x + 10, y + 10]),
      );
      await workbench.clickTitleButton('Reset');

      await setBoundary(grid, 'Toroidal');
      await grid.goTo(40);
      await grid.expectCounts(40, 5);
      await grid.expectCells([0, 0, 10, 10], GLIDER);
      await workbench.clickTitleButton('Start');
      await eventually(async () => assert.ok((await grid.counts())[0] > 120));
      await workbench.clickTitleButton('Pause');
      await workbench.clickTitleButton('Reset');

      await setBoundary(grid, 'Finite');
      await expectAt(grid, { 24: 5 });
      await expectSteps(grid, 25, [4, 3, 4]);
      await grid.expectCells(
        [0, 0, 10, 10],
        [
          [8, 8],
          [9, 8],
          [8, 9],
          [9, 9],
        ],
      );
      await workbench.clickTitleButton('Reset');
      assert.deepEqual(cellsIn(await grid.save(name)), GLIDER);
    });

    it('seed 42 gives the same 30 cells twice, and bad numbers are refused', async () => {
      const name = `seed-${autoSave}.cells`;
      const grid = await openGrid(name, walkFile('glider-10x10.cells'));
      const { workbench } = grid;
      const randomize = async () => {
        await grid.run('Randomize from Seed…');
        await workbench.answerInput('42', 'The seed');
        await workbench.pickItem('Exact number of live cells');
        await workbench.quickInput.waitFor('The number of live cells');
        await workbench.quickInput.type('101');
        assert.match(await workbench.inputValidationMessage(), /1 to 100: 101 is too large/);
        await workbench.answerInput('30');
        await grid.expectCounts(0, 30);
        return grid.save(name);
      };
      const first = await randomize();
      await grid.expectCells([0, 0, 10, 10], cellsIn(first));
      await workbench.clickTitleButton('Clear');
      await grid.expectCounts(0, 0);
      assert.equal(await randomize(), first);
      await grid.run('Set Size…');
      await workbench.quickInput.waitFor('The width');
      await workbench.quickInput.type('0000');
      assert.match(await workbench.inputValidationMessage(), /1 to 10000: 0000 is too small/);
    });

    it('the T-tetromino shows its neighbor counts, statistics and period, under three rules', async () => {
      const grid = await openGrid(`predict-${autoSave}.cells`, walkFile('t-tetromino.cells'));
      await grid.frame.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        const written = (window['written'] = {});
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
          const [left, top, size] = (this.canvas.dataset.view ?? '').split(' ').map(Number);
          written[`${Math.floor(left + x / size)},${Math.floor(top + y / size)}`] = text;
          fillText.call(this, text, x, y);
        };
      });
      await grid.run('Toggle Neighbor Counts');
      await eventually(async () => {
        const written = await grid.frame.evaluate(() => window['written']);
        const rows = [3, 4, 5, 6].map((y) => [3, 4, 5, 6, 7].map((x) => written[`${x},${y}`]).join(' '));
        assert.deepEqual(rows, ['1 2 3 2 1', '1 2 3 2 1', '1 3 3 3 1', '0 1 1 1 0']);
      });
      const [[[red, green]]] = await grid.colors([5, 3, 1, 1]);
      assert.ok(green > red + 15, 'A cell about to be born is tinted green.');

      await grid.press('s');
      for (const [step, figures] of [
        'Births 3 Deaths 0',
        'Births 3 Deaths 4',
        'Births 4 Deaths 4',
        'Births 4 Deaths 2',
      ].entries()) {
        await expectSteps(grid, step + 1, [[7, 6, 6, 8][step]]);
        await grid.expectText('.panel dl', figures);
      }
      await expectSteps(grid, 5, [8, 12, 12, 20, 12, 12]);
      await grid.expectText('.hud .settled', 'period 2 from generation 9');

      for (const [rule, populations] of [
        ['B3/S2345', [7, 9, 14, 18, 20]],
        ['B/S245', [2, 0]],
      ] as const) {
        await grid.run('Reset');
        await grid.run('Set Rule…');
        await grid.workbench.answerInput(rule, 'Set Rule');
        await grid.expectText('.hud .rule', rule);
        await expectSteps(grid, 1, [...populations]);
      }
    });

    it('running the gun leaves its tab clean and its file untouched', async () => {
      const name = `looking-${autoSave}.cells`;
      const grid = await openGrid(name, walkFile('gun.cells'));
      await grid.expectCounts(0, 36);
      await expectAt(grid, { 30: 41, 120: 56, 300: 86, 1000: 213 });
      await grid.expectText('.hud', 'Ahead of the file');
      await grid.expectText('.hud .settled', 'gun, period 30');
      assert.equal(await grid.workbench.isDirty(), false);
      await grid.workbench.runCommand('View: Close Editor');
      await eventually(async () => assert.deepEqual(await grid.workbench.tabTitles(), []));
      assert.equal(grid.workbench.readFile(name), walkFile('gun.cells'));
    });
  });
}

describe('the longer walks', () => {
  it('an eater, pasted and turned, caps the gun', async () => {
    const grid = await openGrid('cap.cells', walkFile('gun.cells'));
    await grid.press('-', '-', '-');
    await grid.paste(walkFile('eater.rle'));
    await grid.expectText('.mode', 'Pasting');
    await grid.press('r');
    await grid.click([34, 20]);
    await grid.expectCounts(0, 43);
    await expectAt(grid, { 30: 48, 119: 60, 120: 53, 300: 53, 10000: 60 });
    await grid.expectText('.hud .settled', 'period 30 from generation 35');
    await grid.run('Reset');
    const saved = await grid.save('cap.cells');
    assert.deepEqual(cellsIn(saved), cellsIn(walkFile('gun-with-eater.cells')));
    assert.match(saved, /^!Name: Gosper glider gun\n!My own comment line\n/);
  });

  it('a typo is mended, the diehard dies at 130, and generation 50 is handed in', async () => {
    const workbench = sharedWorkbench();
    const original = walkFile('diehard-typo.cells');
    await workbench.setUserSettings({
      'files.autoSave': 'afterDelay',
      'files.autoSaveDelay': 50,
      'life.fullSpeed': true,
    });
    workbench.writeFile('repair.cells', original);
    await workbench.openFile('repair.cells');
    const frame = await workbench.activeWebview();
    assert.match(await frame.locator('.blocker .cause').innerText(), /line 3, column 2/i);
    assert.equal(workbench.readFile('repair.cells'), original);
    await frame.locator('.blocker vscode-button').nth(1).click();

    const grid = await activeGrid();
    await grid.expectCounts(0, 7);
    await grid.press('s');
    await grid.expectText('.panel dl', 'Peak');
    await grid.press('Space');
    await grid.expectText('.hud', /Stopped.*Paused: extinct at 130/);
    await grid.expectCounts(130, 0);
    await grid.expectText('.panel dl', '40 at generation 94');

    await grid.goTo(50);
    await grid.expectCounts(50, 24);
    await workbench.runCommand('File: Save As...');
    await grid.chooseFile('handed-in.cells');
    const expected = cellsIn(walkFile('diehard-50.cells')).map(([x, y]) => [x - 3, y - 3]);
    await eventually(() => assert.deepEqual(cellsIn(workbench.readFile('handed-in.cells')), expected));
    assert.match(workbench.readFile('handed-in.cells'), /^!Generation: 50$/m);
    assert.equal(workbench.readFile('repair.cells'), original.replace('O0', 'OO'));
  });

  it('the R-pentomino peaks, stabilizes and is counted', async () => {
    const grid = await openGrid('methuselah.cells', walkFile('r-pentomino.cells'));
    await expectAt(grid, { 1103: 116 });
    await grid.expectText('.hud .settled', 'stabilizes at 1103, 6 gliders escaping');
    await grid.press('s');
    await grid.expectText('.panel dl', /Peak 319 at generation 821 Mean.*501×525/);
    await grid.run('Census');
    await grid.expectText('.panel .summary', '25 objects');
    const rows = await grid.frame
      .locator('.pattern-row')
      .evaluateAll((all) =>
        all.map((row) => [row.querySelector('code').textContent, row.querySelector('.aside').textContent]),
      );
    assert.deepEqual(Object.fromEntries(rows), {
      xs4_33: '× 8',
      xq4_153: '× 6',
      xs6_696: '× 4',
      xp2_7: '× 4',
      xs5_253: '× 1',
      xs7_2596: '× 1',
      xs6_356: '× 1',
    });
    await grid.press('b');
    await grid.expectCounts(1102, 118);
    await expectAt(grid, { '1e6': 116 });

    await grid.run('Reset');
    await grid.run('Set Size…');
    await grid.workbench.answerInput('150', 'The width');
    await grid.workbench.answerInput('72', 'The height');
    await grid.expectDirty(true);
    await setBoundary(grid, 'Toroidal');
    await grid.expectText('.hud .size', '150×72');
    await expectAt(grid, { 100: 121, 1103: 76 });
  });
});
