// A whole soup search, census included, beside bgolly merely stepping the same soups.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { identify, soupCells, takeCensus } from '../../src/core/analysis';
import { finishJob, formatCount } from '../../src/core/base';
import { translate, union } from '../../src/core/cells';
import { writePattern } from '../../src/core/formats';
import { advanced } from '../core/analysis/specimens';
import { requireGolly, runGolly } from '../support/bgolly';
import { universeOf } from '../support/pictures';
import { library } from './built-library';
import { printHeader, printRow } from './engines-workloads';
import { median, processorMs } from './median';

const SEED = 'bench_';
const [SOUPS, SPACING, GENERATIONS] = [2000, 1024, '1000'];
const PAIRS = 7;
const SOUPS_BY_CENSUS = 100;
const [TARGET, GOAL] = [2, 4];

function rowOfSoups(from: number): string {
  const soups = Array.from({ length: SOUPS }, (_, i) =>
    translate(soupCells(SEED + (from + i), 'C1'), i * SPACING, 0),
  );
  const written = writePattern({ ...universeOf(soups.reduce(union)), name: null, comments: [] }, 'rle');
  assert(written.ok);
  return written.text;
}

/** Each pair has new soups, so that we remember only what a search would. */
function timePair(from: number, file: string): { theirs: number; ours: number } {
  writeFileSync(file, rowOfSoups(from));
  const golly = (count: string): number =>
    runGolly(['-a', 'QuickLife', '-m', count, '-i', GENERATIONS, file]).cpuSeconds;
  const theirs = golly(GENERATIONS) - golly('0');
  const ours = processorMs(() =>
    assert.equal(library.searchSoups({ seed: SEED, from, soups: SOUPS }).soups, SOUPS),
  );
  return { theirs, ours: ours / 1000 };
}

/** What a search would cost without its own settler and counter. */
function secondsByIdentifyAndCensus(): number {
  const milliseconds = processorMs(() => {
    for (let soup = 0; soup < SOUPS_BY_CENSUS; soup++) {
      const start = universeOf(soupCells(SEED + soup, 'C1'));
      finishJob(takeCensus(advanced(start, Number(finishJob(identify(start)).searched))));
    }
  });
  return milliseconds / 1000;
}

requireGolly();
const folder = mkdtempSync(join(tmpdir(), 'life-bench-'));
try {
  const pairs = Array.from({ length: PAIRS }, (_, i) => timePair(i * SOUPS, join(folder, 'row.rle')));
  const ratio = median(pairs.map(({ theirs, ours }) => theirs / ours));
  const pace = (seconds: number[]): string => formatCount(Math.round(SOUPS / median(seconds)));
  const mark = (wanted: number): string => `${wanted}×${ratio >= wanted ? '' : ' (missed)'}`;
  printHeader('Workload', 'bgolly, soups a second', 'Ours', 'Ratio', 'Target', 'Goal');
  printRow(
    '16×16 soups of Life',
    pace(pairs.map(({ theirs }) => theirs)),
    pace(pairs.map(({ ours }) => ours)),
    `**${ratio.toFixed(1)}×**`,
    mark(TARGET),
    mark(GOAL),
  );
  console.log(
    `\nThe first pair, in which our code is cold: ${(pairs[0].theirs / pairs[0].ours).toFixed(1)}×.`,
  );
  console.log(
    `By Identify and Census instead: ${Math.round(SOUPS_BY_CENSUS / secondsByIdentifyAndCensus())} soups a second.`,
  );
  if (ratio < TARGET) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
