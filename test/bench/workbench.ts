// Outcome and Find Placements with a Gosper gun and an eater, measured in real VS Code with the .vsix installed.
import { type Cell, type Grid, openGrid, walkFile } from '../support/grid';
import { launchWorkbench } from '../support/vscode/launch';
import { processorSeconds } from './editor-probes';
import { report } from './median';

/** Along the stream: caps, misses and wrecks, each with another line than the one before. */
const PLACES: Cell[] = [
  [34, 20],
  [40, 14],
  [31, 17],
  [33, 20],
  [36, 22],
  [35, 20],
  [28, 24],
  [29, 15],
  [32, 20],
];

/** From the next such event to the first paint after `selector` says something new, and to the first paint of all. */
async function timeAnswer(grid: Grid, event: string, selector: string, act: () => Promise<void>) {
  await grid.frame.evaluate(`{
    const words = () => document.querySelector('${selector}')?.textContent ?? 'working';
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const before = words();
    window.timed = new Promise((resolve) => addEventListener('${event}', async ({ timeStamp }) => {
      const preview = painted().then(() => performance.now() - timeStamp);
      await new Promise((said) => new MutationObserver((_, observer) => {
        if (words() !== before && !words().includes('working')) said(observer.disconnect());
      }).observe(document.body, { subtree: true, childList: true, characterData: true }));
      await painted();
      resolve({ answer: performance.now() - timeStamp, preview: await preview });
    }, { capture: true, once: true }));
    undefined;
  }`);
  const before = await processorSeconds(grid.workbench);
  await act();
  const times = await grid.frame.evaluate<{ answer: number; preview: number }>('window.timed');
  return { ...times, processor: 1000 * ((await processorSeconds(grid.workbench)) - before) };
}

function reportAll(name: string, tries: { answer: number; processor: number }[], target: number): void {
  report(
    name,
    tries.map(({ answer }) => answer),
    target,
  );
  report(
    `  processor time of the whole window`,
    tries.map(({ processor }) => processor),
  );
}

async function main(): Promise<void> {
  const workbench = await launchWorkbench({ viewport: { width: 1500, height: 1000 } });
  const grid = await openGrid('gun.cells', walkFile('gun.cells'), workbench);
  await grid.press('-', '-', '-');
  await grid.paste(walkFile('eater.rle'));
  await grid.expectText('.mode', 'Pasting');
  await grid.press('r', 'u');
  await grid.hover([45, 0]);
  await grid.expectText('.outcome', /gun, period 30$/);

  const moves = [];
  for (const point of await grid.pointsOf(...PLACES))
    moves.push(await timeAnswer(grid, 'pointermove', '.outcome', () => grid.mouse.move(...point)));
  reportAll('From the pointer coming to rest to Outcome on screen', moves, 100);
  report(
    'From a move to the preview on screen',
    moves.map(({ preview }) => preview),
  );

  await grid.press('u');
  await grid.hover([34, 20]);
  const searches = [];
  for (let i = 0; i < 3; i++) {
    await grid.keyboard.down('Shift');
    searches.push(await timeAnswer(grid, 'keydown', '.placements .summary', () => grid.keyboard.press('U')));
    await grid.keyboard.up('Shift');
    await grid.expectText('.placements .survives', 'At (34, 20)');
    await grid.button('Close Placements').click();
  }
  reportAll('Find Placements, 21×21 positions', searches, 3000);
  await workbench.dispose();
}

void main();
