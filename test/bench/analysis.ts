// Identify on a long-period puffer, and finding a large shape among near misses. Times are processor time.
import assert from 'node:assert/strict';
import { findShape, identify, needleOf } from '../../src/core/analysis';
import { finishJob, type Job } from '../../src/core/base';
import { type Cells, CellsBuilder } from '../../src/core/cells';
import { NOAHS_ARK } from '../core/analysis/specimens';
import { universeOf } from '../support/pictures';
import { median, processorMs, report } from './median';

const IDENTIFY_MS = 1000;
const NEEDLE_SIDE = 141;
const SIDES = [1000, 2000, 4000];
/** How much more a cell of the largest haystack may cost than one of the smallest. */
const NOISE = 1.5;
const LONGEST_SLICE_MS = 50;

const byClock: number[] = [];
const arks = Array.from({ length: 6 }, () => {
  const start = performance.now();
  const time = processorMs(() => assert.equal(finishJob(identify(NOAHS_ARK)).settling?.period, 1344));
  byClock.push(performance.now() - start);
  return time;
});
// Cold, much of the processor's time goes to V8's optimizer, on another core.
report(
  "Identify on Noah's ark, cold",
  arks.slice(0, 1),
  IDENTIFY_MS,
  `${byClock[0].toFixed(0)} ms by the clock`,
);
report("Identify on Noah's ark, warm", arks.slice(1), IDENTIFY_MS);

/** Built as a file is read, so that its squares are not shared. Holes keep any two parts from being alike. */
function squareOf(side: number, hasHoles = false): Cells {
  const builder = new CellsBuilder();
  for (let y = 0; y < side; y++) {
    const hole = hasHoles ? (y * y * 7919) % side : side;
    builder.addRun(0, y, hole);
    builder.addRun(hole + 1, y, side - hole - 1);
  }
  return builder.build();
}

function slicesOf(job: Job<unknown>): number[] {
  const slices: number[] = [];
  for (let isDone = false; !isDone;) slices.push(processorMs(() => (isDone = job.next().done === true)));
  return slices;
}

const needle = finishJob(needleOf(universeOf(squareOf(NEEDLE_SIDE))));
for (const hasHoles of [false, true]) {
  const longestSlices: number[] = [];
  const perCell = SIDES.map((side) => {
    const haystack = universeOf(squareOf(side, hasHoles));
    const tries = Array.from({ length: 5 }, () => slicesOf(findShape(needle, haystack)));
    const times = tries.map((slices) => slices.reduce((sum, slice) => sum + slice));
    report(`A solid ${NEEDLE_SIDE}² in a ${hasHoles ? 'holed' : 'solid'} ${side}²`, times);
    longestSlices.push(...tries.map((slices) => Math.max(...slices)));
    return median(times) / side ** 2;
  });
  const growth = perCell[SIDES.length - 1] / perCell[0];
  console.log(
    `Time a cell, largest over smallest: ${growth.toFixed(2)} (linear: ${growth < NOISE ? 'met' : 'MISSED'})`,
  );
  if (growth >= NOISE) process.exitCode = 1;
  report('Longest time between pauses', longestSlices, LONGEST_SLICE_MS);
}
