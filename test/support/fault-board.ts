import assert from 'node:assert/strict';
import { cellsIn, type Grid, openGrid } from './grid';
import { sharedWorkbench } from './vscode/shared';

/** A blinker and a block. The edit turns the block into a boat, so the population is 7 before and 8 after. */
export const START = [
  '!Name: Faults',
  '............',
  '............',
  '.OOO....OO..',
  '........OO..',
  '............',
  '............',
  '............',
  '',
].join('\n');

export const EDITED = START.replace('........OO..\n............', '........O.O.\n.........O..');

/** Opens START, makes it EDITED without saving, and leaves it running. */
export async function editAndRun(name: string, workbench = sharedWorkbench()): Promise<Grid> {
  const grid = await openGrid(name, START, workbench);
  await grid.click([9, 3], [10, 3], [9, 4]);
  await grid.expectCounts(0, 8);
  await grid.press('Space');
  await grid.expectText('.hud', /Running.*Ahead of the file/);
  await grid.expectDirty(true);
  return grid;
}

/** The screen is back at the edited text, which is unsaved until Ctrl+S writes exactly that. */
export async function expectEditedText(grid: Grid, name: string, onDisk = START): Promise<void> {
  await grid.expectCounts(0, 8);
  await grid.expectCells([0, 0, 12, 7], cellsIn(EDITED));
  await grid.expectDirty(true);
  assert.equal(grid.workbench.readFile(name), onDisk);
  assert.equal(await grid.save(name), EDITED);
}
