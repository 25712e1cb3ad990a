import assert from 'node:assert/strict';
import { blankBoard } from '../../support/grid';
import { eventually } from '../../support/vscode/eventually';
import { usePages } from '../harness';

const GLIDER = '#N Glider\n#C The smallest spaceship.\nx = 3, y = 3\nbo$2bo$3o!\n';

describe('the first screen', () => {
  const open = usePages();
  const tooltipOf = async (page, selector: string) => (await page.find(selector)).title;

  it('has at most 14 controls, and its menus are walked by the arrows', async () => {
    const page = await open(GLIDER);
    await page.find('[aria-label="About This Pattern"]');
    const toolbar = await page.find('.toolbar');
    assert.equal(toolbar.querySelectorAll('vscode-button, vscode-dropdown, input[aria-label]').length, 14);
    (await page.find('vscode-button[aria-label="Analyze"]')).focus();
    await page.press('Enter');
    await page.expectText('.menu', /^Identify Census .*Explain Statistics/);
    await page.press('ArrowDown', 'ArrowDown', 'Enter');
    await page.expectText('.panel h2', 'Census');
    await eventually(() => assert.equal(page.text('.menu'), ''));
    assert.ok(page.focused === page.canvas);
  });

  it('says why the statistics are not there yet', async () => {
    const page = await open(GLIDER);
    const { simulation } = page.editor;
    const { api } = simulation;
    const replaying = new Proxy(api, {
      get: (_, name) => (name === 'statistics' ? () => new Promise(() => undefined) : api[name]),
    });
    Object.defineProperty(simulation, 'api', { value: replaying });
    await page.run('Toggle Statistics');
    await page.expectText('.panel p', 'Replaying the run so far…');
  });

  it('says whose size it gives, and explains its terms on hover', async () => {
    const page = await open(GLIDER);
    await page.expectText('.hud .size', /^Pattern 3×3$/);
    assert.equal(
      await tooltipOf(page, '.hud .rule'),
      'The rule is B3/S23 (Life).\nB: a dead cell with 3 live neighbors is born.\nS: a live cell with 2 or 3 live neighbors survives.',
    );
    await page.goTo(8);
    assert.match(await tooltipOf(page, '.ahead'), /^The file holds generation 0,/);
    assert.equal(await tooltipOf(page, '.timeline'), 'Timeline: drag to any generation from 0 to 8');
    await page.clickButton('View');
    assert.match(await tooltipOf(page, '.menu vscode-dropdown'), /^Solid: every live cell/);
    await page.host.setText('x = 3, y = 1, rule = B2/S:T8,6\n3o!\n');
    await page.expectText('.hud .size', /^Board 8×6$/);
    assert.match(await tooltipOf(page, '.hud .rule'), /\(Seeds\)[^]*no live cell survives/);
  });

  it('offers a real board when Randomize meets a cropped pattern, and only then', async () => {
    const page = await open(GLIDER);
    await page.run('Randomize');
    await page.expectText('.message', 'The board is only 3×3');
    await page.clickButton('Fill 150×72 Instead');
    await eventually(() => assert.ok(page.counts()[1] > 3000));
    await page.expectText('.message', /^Randomized with seed \d+$/);
    for (const text of [blankBoard(20, 20), 'x = 3, y = 1, rule = B3/S23:T5,5\n3o!\n']) {
      const other = await open(text);
      await other.run('Randomize');
      await other.expectText('.message', /^Randomized with seed \d+$/);
    }
  });
});
