import assert from 'node:assert/strict';
import { movableBuffers } from '../../../src/core/contract/wire';
import { stateColorsOn } from '../../../src/core/imaging/state-colors';
import { eventually } from '../../support/vscode/eventually';
import { type Page, usePages } from '../harness';

const rle = (rule: string, width: number, body: string) =>
  `x = ${width}, y = ${body.split('$').length}, rule = ${rule}\n${body}!\n`;

/** Waits for a row of the canvas to show these states, from x = 0 on. */
function expectRow(page: Page, states: number[], y = 0) {
  return eventually(async () => {
    const { screen, settings } = page.editor;
    const colors = stateColorsOn(settings.appearance.value, screen.status.value.world.rule).map(String);
    const [row] = await page.colors([0, y, states.length, 1]);
    assert.deepEqual(
      row.map((color) => colors.indexOf(String(color))),
      states,
    );
  });
}

describe('a pattern with more states', () => {
  const open = usePages();

  it('is painted state by state as it runs, and the page is never sent the rule’s tree', async () => {
    const page = await open(rle('WireWorld', 5, 'BA3C'));
    await expectRow(page, [2, 1, 3, 3, 3]);
    await page.press('n');
    await expectRow(page, [3, 2, 1, 3, 3]);
    const { rule } = await page.host.view.status().then((status) => status.world);
    assert.deepEqual([rule.nodes.length, rule.source, rule.stateNames[3]], [0, undefined, 'wire']);
    const whole = { ...rule, nodes: new Uint32Array(1 << 16) };
    assert.deepEqual(movableBuffers({ universe: { rule: whole } }), []);
  });

  it('counts only live cells under History, in the HUD and in the statistics', async () => {
    const page = await open(rle('LifeHistory', 7, '3A.BDF'));
    await page.expectCounts(0, 3);
    await page.run('Toggle Statistics');
    await page.press('n');
    await page.expectCounts(1, 3);
    const { population, births, deaths } = await page.editor.simulation.api.statistics();
    assert.deepEqual([population, births.value, deaths.value], [3n, 2n, 2n]);
  });

  it('says when a B0 picture is inverted', async () => {
    const page = await open(rle('B0/S', 1, 'o'));
    assert.equal(page.text('.inverted'), '');
    await page.press('n');
    await page.expectText('.hud', 'Inverted');
  });
});
