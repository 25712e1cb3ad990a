import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import { catalogEntries } from '../../src/core/analysis/catalog';
import { pointsOf } from '../../src/core/cells';
import { pageShowing, SWAP_RULE } from '../support/gallery';
import { activeGrid, cellsIn, Grid, openGrid } from '../support/grid';
import { layoutFaults } from '../support/layout-faults';
import { eventually } from '../support/vscode/eventually';
import { launchWorkbench } from '../support/vscode/launch';
import type { Workbench } from '../support/vscode/workbench';

const times = <T>(count: number, make: (number: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i + 1));
const lines = (count: number, make: (number: number) => string): string =>
  `${times(count, make).join('\n')}\n`;

const padded = (number: number): string => String(number).padStart(3, '0');

/** For work on every file, on a busy machine. */
const SLOW = { timeout: 90_000 };
const BLOCK = 'x = 2, y = 2\n2o$2o!\n';
/** 850 patterns with a claim, 150 files that cannot be read, and 300 rules. */
const FILES = Object.fromEntries([
  ...times(150, (n) => [`broken/bad-${n}.rle`, 'x = 3, y = 1\n3o?!\n']),
  ...times(850, (n) => [`good/p-${padded(n)}.rle`, `#N Piece ${n}\n#C Expect: still life\n${BLOCK}`]),
  ...times(300, (n) => [`rules/Swap${padded(n)}.rule`, SWAP_RULE]),
]);

/** Turns the wheel over a list, as a user would, until the item is whole on screen. */
async function scrollTo(item: Locator, list: Locator): Promise<void> {
  await eventually(async () => {
    await list.hover();
    await list.page().mouse.wheel(0, 1_000_000);
    const [inner, outer] = [await item.boundingBox({ timeout: 500 }), await list.boundingBox()];
    assert.ok(inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1, 'Out of view.');
  });
}

async function showAll(frame: Frame, scope: string): Promise<void> {
  const button = frame.locator(`${scope} .show-more vscode-button`).first();
  while ((await button.count()) > 0) await button.click();
}

describe('at real size', function () {
  this.timeout(240_000);
  let workbench: Workbench;
  before(async () => (workbench = await launchWorkbench({ files: FILES })));
  afterEach(async function () {
    if (this.currentTest.state === 'failed')
      await workbench.screenshot(`before reset ${this.currentTest.title}`);
    await workbench.reset();
  });
  after(() => workbench.dispose());

  it('browse 1,000 files, open the last, insert a Dart, run, Save As, reload, and get the start back', async () => {
    await workbench.runCommand('Life: Browse Patterns');
    const gallery = await pageShowing(workbench, '.tile');
    assert.equal(await gallery.locator('.count').textContent(), '1,000 patterns');
    const last = gallery.locator('.tile[aria-posinset="1000"]');
    await scrollTo(last, gallery.locator('.list'));
    await last.locator('svg').waitFor();
    await last.click();
    await eventually(async () => assert.equal(await workbench.activeTabTitle(), 'p-850.rle'));

    const grid = await activeGrid(workbench);
    await grid.press('i');
    await grid.frame.getByRole('textbox', { name: /Search/ }).fill('dart');
    await grid.frame.locator('.pattern-row b', { hasText: /^dart$/i }).click();
    await grid.click([5, -7]);
    await grid.expectCounts(0, 44);
    const start = await grid.liveCells([-2, -8, 18, 17]);
    await grid.press('Space');
    await eventually(async () => assert.ok((await grid.counts())[0] >= 3));
    await grid.press('Space');
    await grid.expectText('.activity', 'Stopped');
    await workbench.runCommand('File: Save As...');
    await grid.chooseFile('good/later.rle');
    await eventually(async () => assert.equal(await workbench.activeTabTitle(), 'later.rle'));
    await eventually(() => assert.match(workbench.readFile('good/later.rle'), /Gen=[1-9]/));
    await grid.expectDirty(false);

    await workbench.reloadWindow();
    await workbench.openFile('good/later.rle');
    const later = await activeGrid(workbench);
    await later.run('Restore Starting Pattern');
    await later.expectCounts(0, 44);
    assert.deepEqual(cellsIn(await later.save('good/later.rle')), start);
  });

  it('Find Shape reaches its last match and its last unreadable file', async () => {
    const grid = await openGrid(
      'blocks.cells',
      lines(40, () => `${'OO..'.repeat(40)}\n`.repeat(2) + '.'),
      workbench,
    );
    await grid.frame.locator('.hud').waitFor();
    await grid.select([20, 30], [21, 31]);
    await grid.run('Find Shape…');
    await workbench.pickItem('In this pattern');
    const page = new Grid(workbench, await pageShowing(workbench, '.match'));
    await page.expectText('.summary b', '1,600 matches');
    const list = page.frame.locator('.list');
    await scrollTo(page.frame.locator('.match[aria-posinset="1600"]'), list);

    await page.choose('Where', 'Across the workspace');
    await page.frame.locator('[aria-busy=false]', { hasText: /in 85\d files/ }).waitFor(SLOW);
    await scrollTo(page.frame.locator('.row', { hasText: 'p-850.rle' }), list);
    await page.frame.getByText('150 files could not be read').click();
    await showAll(page.frame, 'details');
    await scrollTo(page.frame.getByText('bad-150.rle'), page.frame.locator('details'));
  });

  it('the pickers, Insert Pattern and the Test Explorer reach their last file', async () => {
    const grid = await openGrid('picker.rle', BLOCK, workbench);
    const { page, quickInput } = workbench;
    const expectLast = (label: string) =>
      eventually(async () => {
        // The focus that the closing palette gives back to the grid can arrive after the picker has opened.
        await page.locator('.quick-input-box input').press('ControlOrMeta+End');
        assert.ok((await quickInput.labels()).slice(-2).includes(label));
      });
    await grid.run('Set Rule…');
    await quickInput.waitFor('Set Rule (now');
    await expectLast('Rule file: Swap300');
    await grid.run('Compare with File…');
    await quickInput.waitFor('Compare picker.rle');
    await expectLast('p-850.rle');

    await grid.run('Insert Pattern…');
    const search = grid.frame.getByRole('textbox', { name: /Search/ });
    await search.fill('good/p-');
    await grid.frame.locator('.own').waitFor();
    await showAll(grid.frame, '.library');
    await grid.frame.locator('.own .pattern-row').nth(849).click();
    await grid.expectText('.preview', 'Piece 850 2×2');
    await search.fill('LifeWiki');
    await grid.frame.locator('.own').waitFor({ state: 'detached' });
    await showAll(grid.frame, '.library');
    const named = grid.frame.locator('.library .pattern-row b');
    assert.ok((await named.count()) > 600);
    await named.last().click();
    await grid.expectText('.preview', `${await named.last().innerText()} `);

    await workbench.runCommand('Testing: Focus on Test Explorer View');
    await eventually(async () => {
      await page.locator('.test-explorer [role=tree]').press('End');
      const focused = await page.locator('.test-explorer .monaco-list-row.focused').allInnerTexts();
      assert.match(focused.join(), /p-850\.rle/);
    }, SLOW.timeout);
  });

  it('Census lists 300 kinds of object, each with its name', async () => {
    const objects = catalogEntries().filter(({ apgcode }) => /^x(s\d+|p[2-4])_/.test(apgcode));
    const cells = objects.flatMap(({ cells }, i) => pointsOf(cells).map(({ x, y }) => `${x + 100 * i} ${y}`));
    const grid = await openGrid('zoo.lif', `#Life 1.06\n${cells.join('\n')}\n`, workbench);
    await grid.pickFromMenu('Analyze', 'Census');
    const rows = grid.frame.locator('.census .pattern-row');
    await rows.last().click();
    await grid.frame.locator('.census li:last-child [aria-pressed=true]').waitFor();
    assert.ok((await rows.filter({ hasNotText: 'Unnamed' }).count()) >= 300);
  });

  it('Find Placements reaches the last of over 100 outcomes', async () => {
    const row = 'OO....OO....O....OO\nOO...O..O..O.O...O.O\n......OO....O.....O\n.\n.\n.\n';
    const grid = await openGrid('field.cells', row.repeat(3), workbench);
    await grid.paste('x = 3, y = 3\nbo$2bo$3o!');
    await grid.expectText('.mode', 'Pasting');
    await grid.hover([9, 7]);
    await grid.press('Shift+U');
    await grid.frame.locator('.placements .summary', { hasText: /, [1-9]\d\d outcomes/ }).waitFor(SLOW);
    await showAll(grid.frame, '.placements');
    await grid.frame.locator('.placements .pattern-row').last().click();
    await grid.frame.locator('.placements section:last-of-type li:last-child [aria-pressed=true]').waitFor();
  });

  it('a soup search reaches the last of over 200 kinds, and quick clicks open one column', async () => {
    await workbench.runCommand('Life: Search Soups');
    const page = new Grid(workbench, await pageShowing(workbench, '[aria-label=Symmetry]'));
    await page.frame.getByRole('textbox', { name: 'Seed' }).fill('many_');
    // With no births, a soup soon wears down to still lifes of many shapes.
    await page.frame.getByRole('textbox', { name: 'Rule' }).fill('B/S23');
    await page.button('Start').click();
    await page.frame.locator('#objects .show-more').waitFor(SLOW);
    await page.button('Pause').click();
    await page.expectText('#summary', /Paused$/);
    await showAll(page.frame, '#objects');
    const rows = page.frame.locator('#objects li button');
    await rows.last().filter({ hasText: 'xs3_13' }).click();
    await workbench.visibleWebviews(2);
    await rows.evaluateAll((all: HTMLElement[]) => all.slice(0, 3).forEach((each) => each.click()));
    const soup = (await rows.nth(3).getAttribute('title')).replace('Open soup ', 'soup-');
    await rows.nth(3).click();
    await eventually(async () => assert.ok((await workbench.tabTitles()).includes(`${soup}.rle`)));
    assert.equal(await workbench.page.locator('.editor-group-container').count(), 2);
  });

  it('a soup search reaches the last of over 100 soups that did not settle', async () => {
    await workbench.runCommand('Life: Search Soups');
    const page = new Grid(workbench, await pageShowing(workbench, '[aria-label=Symmetry]'));
    await page.frame.getByRole('textbox', { name: 'Rule' }).fill('B1/S012345678');
    await page.button('Start').click();
    await eventually(async () => {
      if (await workbench.page.locator('.monaco-dialog-box').isVisible())
        await workbench.page.keyboard.press('Enter');
      assert.match(await page.text('#summary'), /B1.*Paused$/);
    });
    await page.button('Resume').click();
    await page.frame.locator('#unsettled h2', { hasText: /^(\d{3}|\d+,\d+) / }).waitFor(SLOW);
    await page.button('Pause').click();
    await page.expectText('#summary', /Paused$/);
    await showAll(page.frame, '#unsettled');
    const rows = page.frame.locator('#unsettled li button');
    assert.equal(await rows.count(), Number((await page.text('#unsettled h2')).replace(/\D/g, '')));
    await rows.last().click();
    await workbench.visibleWebviews(2);
  });

  it('Attach to Signal reaches the last of 850 parts in the workspace', async () => {
    const grid = await openGrid('signal.rle', 'x = 3, y = 3\nbo$2bo$3o!\n', workbench);
    await grid.press('j');
    await grid.frame.locator('.attach .show-more').waitFor(SLOW);
    await grid.frame.getByRole('textbox', { name: /Search parts/ }).fill('p-');
    await grid.expectText('.attach', 'p-001.rle');
    await showAll(grid.frame, '.attach');
    await grid.frame.locator('.attach .pattern-row', { hasText: 'p-850.rle' }).hover();
  });

  it('Check Program Output reaches a mistake in the last of 1,000 frames', async () => {
    const [level, upright, empty] = [
      ['.....', '.OOO.', '.....'],
      times(3, () => '..O..'),
      times(3, () => '.....'),
    ];
    const frame = (n: number): string[] => (n === 1000 ? empty : n % 2 ? level : upright);
    workbench.writeFile(
      'run.txt',
      lines(1000, (n) => [`Generation ${n - 1}`, '.....', ...frame(n), '.....'].join('\n')),
    );
    await workbench.openFile('run.txt');
    await workbench.runCommand('Life: Check Program Output');
    const page = new Grid(workbench, await pageShowing(workbench, '.square'));
    await page.expectText('#source', '1,000 frames');
    await page.expectText('#frame', /^Generation 999: 3 wrong cells/);
    assert.deepEqual(await layoutFaults(page.frame), []);
  });

  it('long words, 300 labels and 256 states leave the grid usable, and reach their ends', async () => {
    const name = times(300, (n) => `name${n}`).join(' ');
    const labels = lines(300, (n) => `#C [[ LABEL ${n} 0 8 "Label ${n}" ]]`);
    const text = `#N ${name}\n${lines(500, (n) => `#C Remark ${n}`)}${labels}x = 2, y = 1, rule = 23/3/256\n2A!\n`;
    const grid = await openGrid('wordy.rle', text, workbench);
    await grid.frame.locator('.palette label').nth(255).click();
    await grid.expectText('.palette .chosen .chip', '255');
    await grid.button('About This Pattern').click();
    await grid.expectText('.comments', 'Remark 500');
    await showAll(grid.frame, '.panel');
    await grid.frame.getByRole('button', { name: 'Label 300' }).click();
    await grid.button('Close About').click();

    await grid.paste(`#N ${name} ${name}\n${BLOCK}`);
    await grid.expectText('.preview', 'name1 ');
    const [card, stage] = [await grid.frame.locator('.foot').boundingBox(), await grid.canvas.boundingBox()];
    assert.ok(card.height < stage.height / 2);
    assert.deepEqual(await layoutFaults(grid.frame, '.preview .row'), []);
  });

  it('Problems reaches the last of 300 faulty lines', async () => {
    const grid = await openGrid('doubts.rle', lines(300, (n) => `#C Expect: peroid ${n}`) + BLOCK, workbench);
    await grid.expectCounts(0, 4);
    await workbench.runCommand('View: Focus Problems (Errors, Warnings, Infos)');
    await eventually(async () => {
      await workbench.page.locator('.markers-panel [role=tree]').press('End');
      assert.match(
        await workbench.page.locator('.markers-panel .monaco-list-row.focused').innerText(),
        /Ln 300,/,
      );
    });
  });

  it('a note plays the last of its 60 fences', async () => {
    workbench.writeFile(
      'long.md',
      lines(60, (n) => `\`\`\`rle\n#N Fence ${n}\nx = 3, y = 1\n3o!\n\`\`\`\n`),
    );
    await workbench.openFile('long.md');
    await workbench.runCommand('Markdown: Open Preview to the Side');
    const [preview] = await workbench.visibleWebviews(1);
    await preview.getByRole('button', { name: 'Step' }).nth(59).click();
    await preview
      .locator('[part=status]')
      .nth(59)
      .filter({ hasText: /^\D*1\D/ })
      .waitFor();
  });
});
