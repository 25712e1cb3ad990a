// Panning with and without labels, in real VS Code. LIFE_STAMPS names Golly's oscillator stamp collection, unpacked.
import { readFileSync } from 'node:fs';
import { type Grid, openGrid } from '../support/grid';
import { launchWorkbench } from '../support/vscode/launch';
import { soupText } from './editor-files';
import { processorSeconds } from './editor-probes';
import { median } from './median';

const ROUNDS = 5;
const FRAMES = 60;
const MOST_RATIO = 1.1;

/** As many labels as the collection has, in its style and as close together. */
function standIn(): string {
  const labels = Array.from(
    { length: 1554 },
    (_, i) =>
      `#C [[ LABEL ${8 * (i % 40)} ${12 * Math.floor(i / 40)} 20 "Oscillator ${i}\\n[Finder 1970]" ]]`,
  );
  const style =
    '#C [[ COLOR LABEL Yellow LABELSIZE 30 LABELALPHA .75 LABELVIEWDIST 20 LABELZOOMRANGE 1 64 LABELANGLE 330 ]]';
  return [soupText(480, 'rle', 'infinite'), style, ...labels].join('\n');
}

/** Scrolls there and back, a little at every animation frame. Gives milliseconds a frame. */
async function pan(grid: Grid) {
  const before = await processorSeconds(grid.workbench);
  const times = await grid.frame.evaluate<number[]>(`(async () => {
    const times = [];
    for (let frame = 0; frame < ${FRAMES}; frame++) {
      const deltaX = frame < ${FRAMES / 2} ? 7 : -7;
      document.querySelector('canvas.grid').dispatchEvent(new WheelEvent('wheel', { deltaX, cancelable: true }));
      times.push(await new Promise(requestAnimationFrame));
    }
    return times;
  })()`);
  const processor = (1000 * ((await processorSeconds(grid.workbench)) - before)) / FRAMES;
  return { processor, clock: (times.at(-1) - times[0]) / (FRAMES - 1) };
}

async function main(): Promise<void> {
  const path = process.env.LIFE_STAMPS;
  const workbench = await launchWorkbench();
  // The collection is opened among its still lifes, where the labels are closest.
  const text = path ? `#C [[ X -3260 Y -290 ]]\n${readFileSync(path, 'utf8')}` : standIn();
  await measure(
    await openGrid('stamps.rle', `#C [[ ZOOM 12 ]]\n${text}`, workbench),
    path ? 'the stamp collection' : 'a stand-in for the stamp collection',
  );
  await workbench.dispose();
}

async function measure(grid: Grid, name: string): Promise<void> {
  const [shown, hidden] = [[], []];
  await pan(grid);
  for (let round = 0; round < 2 * ROUNDS; round++) {
    (round % 2 === 0 ? shown : hidden).push(await pan(grid));
    await grid.press('Shift+L');
  }
  for (const key of ['clock', 'processor']) {
    const [labeled, bare] = [shown, hidden].map((rounds) => median(rounds.map((each) => each[key])));
    const isMissed = key === 'clock' && labeled / bare > MOST_RATIO;
    const verdict = key === 'clock' ? ` (target ${MOST_RATIO}: ${isMissed ? 'MISSED' : 'met'})` : '';
    if (isMissed) process.exitCode = 1;
    console.log(
      `Panning ${name}, ${key} time a frame: ${labeled.toFixed(1)} ms with labels, ${bare.toFixed(1)} ms without, ratio ${(labeled / bare).toFixed(2)}${verdict}`,
    );
  }
}

void main();
