// A whole soup search, census included, beside bgolly merely stepping the same soups.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { searchSoups } from '../../src/core/analysis/soups/search';
import { soupCells } from '../../src/core/analysis/soups/soup';
import { finishJob } from '../../src/core/base/job';
import { formatCount } from '../../src/core/base/wording';
import { union } from '../../src/core/cells/combine';
import { translate } from '../../src/core/cells/translate';
import { writePattern } from '../../src/core/formats/write';
import { LIFE } from '../../src/core/rule/parse-rule';
import { requireGolly, runGolly } from '../support/bgolly';
import { universeOf } from '../support/pictures';
import { printHeader, printRow } from './engines-workloads';
import { median } from './median';

const SEARCH = { seed: 'bench_', rule: LIFE, symmetry: 'C1' } as const;
const [SOUPS, SPACING, GENERATIONS] = [2000, 1024, '1000'];
const PAIRS = 7;
const [TARGET, GOAL] = [1, 3];

function rowOfSoups(from: number): string {
  const soups = Array.from({ length: SOUPS }, (_, i) =>
    translate(soupCells(SEARCH.seed + (from + i), 'C1'), i * SPACING, 0),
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
  const start = process.cpuUsage();
  assert.equal(finishJob(searchSoups(SEARCH, from, SOUPS)).soups, SOUPS);
  const { user, system } = process.cpuUsage(start);
  return { theirs, ours: (user + system) / 1e6 };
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
  if (ratio < TARGET) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
