import assert from 'node:assert/strict';
import { pointsOf } from '../../src/core/cells/cells';
import { randomFill } from '../../src/core/pattern/random-fill';
import { blankBoard, cellsIn, openGrid, walkFile } from '../support/grid';
import { eventually } from '../support/vscode/eventually';
import { sharedWorkbench } from '../support/vscode/shared';

/** Under Seeds this fills the plane with chaos, which no engine can skip through. */
const CHAOS = '!Rule: B2/S\nOO..\n...O\nO.O.\n';

describe('running', () => {
  it('the gun at 2^40 has 183,251,938,004 cells, and all of it can be seen', async () => {
    await sharedWorkbench().setUserSettings({ 'life.showEngine': true });
    const grid = await openGrid('far-future.cells', walkFile('gun.cells'));
    await grid.goTo('2^40');
    await grid.expectCounts(2 ** 40, 183_251_938_004);
    await grid.expectText('.hud .engine', 'HashLife');
    await grid.press('f');
    await eventually(async () => assert.ok((await grid.view()).size < 2 ** -28));
    await eventually(async () => {
      const [[onStream], [beside]] = await Promise.all(
        [2 ** 37, 2 ** 36].map(async (y) => (await grid.colors([2 ** 37, y, 1, 1]))[0]),
      );
      assert.notDeepEqual(onStream, beside);
    });
    await grid.goTo('-1099511627746');
    await grid.expectCounts(30, 41);
  });

  it('steps double and halve, the timeline scrubs, and Auto Fit follows a ship', async () => {
    await sharedWorkbench().setUserSettings({ 'life.interval': 20 });
    const grid = await openGrid('steps.cells', walkFile('glider-10x10.cells'));
    await grid.press(']', ']', ']', '[', 'Shift+F', 'Space');
    await grid.expectText('.hud', 'Step 4');
    await eventually(async () => assert.ok((await grid.counts())[0] > 200));
    await grid.press('Space');
    await grid.expectText('.hud', 'Stopped');
    const generation = Number(await grid.text('.generation b'));
    assert.equal(generation % 4, 0);
    const moved = generation / 4;
    await eventually(async () =>
      assert.equal((await grid.liveCells([moved + 1, moved + 1, 3, 3])).length, 5),
    );

    const timeline = grid.frame.getByRole('slider', { name: 'Timeline' });
    await timeline.fill('17');
    await grid.expectCounts(17, 5);
    await timeline.press('End');
    await grid.expectCounts(generation, 5);
  });

  it('a long jump shows progress, leaves the editor working, and can be canceled', async () => {
    const grid = await openGrid('endless.cells', CHAOS);
    await grid.goTo('1e9');
    await grid.expectText('.task', 'Going to generation 1000000000');
    await eventually(async () => assert.ok((await grid.counts())[0] > 50));
    await grid.button('Cancel').click();
    await grid.expectText('.hud', 'Stopped');
    assert.equal(await grid.frame.locator('.task').count(), 0);
  });

  it('running out of memory is a clear message, with the edit and the pattern intact', async () => {
    await sharedWorkbench().setUserSettings({ 'life.memoryLimit': 16 });
    // Thousands of separate explosions fill the memory in a few dozen generations.
    const lines = Array.from({ length: 8000 }, (_, site) => {
      const area = { x: 301 * (site % 100), y: 301 * Math.floor(site / 100), width: 6, height: 6 };
      return pointsOf(randomFill(area, site, { count: 10 })).map(({ x, y }) => `${x} ${y}\n`);
    }).flat();
    const grid = await openGrid('memory.life', `#Life 1.06\n#R B2/S\n${lines.join('')}`);
    await grid.press('.');
    await grid.expectCounts(0, 84_000);
    await grid.goTo('1e9');
    const message = await eventually(() => grid.workbench.waitForNotification(/memory/i), 40_000);
    const generation = Number(/stopped at generation (\d+)/.exec(message)[1]);
    await eventually(async () => assert.equal((await grid.counts())[0], generation));
    assert.ok((await grid.counts())[1] > 200_000);
    await grid.run('Reset');
    assert.equal(cellsIn(await grid.save('memory.life')).length, 84_000);
  });

  it('a B0 rule opens, and running it is refused by name', async () => {
    const grid = await openGrid('b0.cells', blankBoard(3, 3, '!Rule: B03/S23\n'));
    await grid.press('Space');
    await grid.workbench.waitForNotification('B0');
    await grid.expectText('.hud', 'Stopped Generation 0');
  });
});
