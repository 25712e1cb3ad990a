// npm run bench -- sweep [LIFEWIKI_FOLDER] [--rows=PATTERN] [--tries=N] [--forced=false]: cold calls beside bgolly.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatCount } from '../../src/core/base';
import { GOLLY_PATTERNS, requireGolly, runGolly, runTimed } from '../support/bgolly';
import { CHOOSER_TARGET, ColdRuns, type Jump } from './cold-runs';
import { formatTime, printHeader, printRow } from './engines-workloads';
import { median } from './median';
import type { ColdRun } from './sweep-run';

const TARGET = { mean: 3.3, worst: 1.2 };
/** Fewer generations may take longer than more by this factor and these seconds, as noise. */
const NOISE = { factor: 1.2, seconds: 0.015 };
const ROOT = join(__dirname, '../..');

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: 'string', default: '' },
    tries: { type: 'string', default: '3' },
    forced: { type: 'string', default: 'true' },
  },
});
const lifeWiki = positionals.at(0);

interface Row extends Jump {
  readonly algorithm: string;
  /** The mean's target is for the general rows. The sparse ones were picked for being QuickLife's best. */
  readonly set: string;
}

function chosenRows(): Row[] {
  const lines = readFileSync(join(__dirname, 'sweep.tsv'), 'utf8').trim().split('\n').slice(1);
  const named = lines
    .map((line) => line.split('\t'))
    .filter(([file]) => new RegExp(values.rows, 'i').test(file));
  const rows = named.flatMap(([file, collection, generations, algorithm, set]) => {
    const folder = collection === 'golly' ? GOLLY_PATTERNS : lifeWiki;
    return folder ? [{ path: join(folder, file), generations, algorithm, set }] : [];
  });
  if (rows.length < named.length)
    console.log(`${named.length - rows.length} rows are left out: give the folder of LifeWiki's files.\n`);
  assert(rows.length > 0, `No row matches ${values.rows}.`);
  return rows;
}

interface Pair {
  /** Each program's processor time, less that for no generations. */
  readonly theirs: number;
  readonly ours: number;
  /** The ratio with nothing subtracted. */
  readonly wholeCalls: number;
  readonly population: string;
}

function pairOf({ path, generations, algorithm }: Row): Pair {
  // Left to itself, its HashLife steps by powers of two, which is far quicker than one step of another size.
  const steps = algorithm === 'HashLife' ? [] : ['-i', generations];
  const golly = (count: string) => runGolly(['-a', algorithm, '-m', count, ...steps, path]);
  const life = (count: string) =>
    runTimed(process.execPath, [join(ROOT, 'dist/cli.js'), 'run', path, '-g', count, '--json']);
  const [theirLoading, theirs] = ['0', generations].map(golly);
  const [ourLoading, ours] = ['0', generations].map(life);
  const { population } = JSON.parse(ours.stdout) as { population: string };
  assert.equal(BigInt(population), theirs.population, path);
  return {
    theirs: theirs.cpuSeconds - theirLoading.cpuSeconds,
    ours: ours.cpuSeconds - ourLoading.cpuSeconds,
    wholeCalls: theirs.cpuSeconds / ours.cpuSeconds,
    population,
  };
}

const repeated = <T>(measure: () => T): T[] => Array.from({ length: Number(values.tries) }, measure);

function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}

interface Choice {
  /** For the table. */
  readonly cells: readonly string[];
  /** The chooser's time over that of the best single engine. */
  readonly cost: number;
  /** Whether more generations took less time than fewer. */
  readonly isErratic: boolean;
}

function choiceOf(runs: ColdRuns, row: Row, chooser: ColdRun): Choice {
  const { forced, cost } = runs.besideChooser(row, chooser);
  // Two thirds of a power of two is far from being one.
  const shorter = [BigInt(row.generations) / 4n, (BigInt(row.generations) * 2n) / 3n].map(
    (generations) => runs.of({ ...row, generations: `${generations}` }, 'chooser').seconds,
  );
  const rising = [...shorter, chooser.seconds];
  const isErratic = shorter.some(
    (seconds, i) => seconds > NOISE.factor * Math.min(...rising.slice(i + 1)) + NOISE.seconds,
  );
  const shown = (seconds: number): string => (seconds < Infinity ? formatTime(seconds) : 'slower');
  const cells = [
    chooser.engines.join(', '),
    ...[chooser.seconds, ...forced].map(shown),
    cost.toFixed(2),
    shorter.map(shown).join(', ') + (isErratic ? ' (longer)' : ''),
  ];
  return { cells, cost, isErratic };
}

function sweep(runs: ColdRuns, forcesEngines: boolean): boolean {
  const rows = chosenRows();
  const columns = ['Engines', 'Chooser', 'Tiles', 'HashLife', 'Chooser over best', 'A quarter, two thirds'];
  printHeader(
    'Pattern',
    'Generations',
    'bgolly',
    'Ours',
    'Ratio',
    'Whole calls',
    ...(forcesEngines ? columns : []),
  );
  const results = rows.map((row) => {
    const pairs = repeated(() => pairOf(row));
    const { population } = pairs[0];
    const chooser = runs.of(row, 'chooser', population);
    const theirs = median(pairs.map((pair) => pair.theirs));
    // Where loading takes long, its noise can swallow the run. A call never costs less than its engine does.
    const byCalls = median(pairs.map((pair) => pair.ours));
    const ours = Math.max(byCalls, chooser.seconds);
    const wholeCalls = median(pairs.map((pair) => pair.wholeCalls));
    const choice = forcesEngines ? choiceOf(runs, row, chooser) : null;
    printRow(
      basename(row.path),
      formatCount(BigInt(row.generations)),
      `${row.algorithm} ${formatTime(theirs)}`,
      formatTime(ours),
      `**${(theirs / ours).toFixed(2)}×**`,
      `${wholeCalls.toFixed(2)}×`,
      ...(choice?.cells ?? []),
    );
    return {
      set: row.set,
      ratio: theirs / ours,
      plainRatio: theirs / byCalls,
      wholeCalls,
      cost: choice?.cost ?? 0,
      isErratic: choice?.isErratic,
    };
  });
  const general = results.filter(({ set }) => set === 'general');
  const mean = geometricMean(general.map(({ ratio }) => ratio));
  const plainMean = geometricMean(general.map(({ plainRatio }) => plainRatio));
  const wholeCalls = results.map((result) => result.wholeCalls);
  const worst = Math.min(...results.map(({ ratio }) => ratio));
  const cost = Math.max(...results.map((result) => result.cost));
  const erratic = results.filter(({ isErratic }) => isErratic).length;
  console.log(
    `\nGeometric mean of all rows ${geometricMean(results.map(({ ratio }) => ratio)).toFixed(2)}×.`,
  );
  console.log(
    `Of the general rows ${mean.toFixed(2)}× (target ${TARGET.mean}×), or ${plainMean.toFixed(2)}× by the calls alone.`,
  );
  console.log(`Worst row ${worst.toFixed(2)}× (target ${TARGET.worst}×).`);
  console.log(
    `Whole calls: mean ${geometricMean(wholeCalls).toFixed(2)}×, worst ${Math.min(...wholeCalls).toFixed(2)}×.`,
  );
  if (forcesEngines) {
    console.log(
      `The chooser costs up to ${cost.toFixed(2)} times the best engine (target ${CHOOSER_TARGET}).`,
    );
    console.log(`Fewer generations take longer than more on ${erratic} rows (target 0).`);
  }
  return (
    (general.length === 0 || mean >= TARGET.mean) &&
    worst >= TARGET.worst &&
    cost <= CHOOSER_TARGET &&
    erratic === 0
  );
}

requireGolly();
execFileSync(process.execPath, ['esbuild.mjs'], { cwd: ROOT, stdio: 'inherit' });
// The first call fills the code cache.
runTimed(process.execPath, [
  join(ROOT, 'dist/cli.js'),
  'run',
  join(GOLLY_PATTERNS, 'Life/Breeders/breeder.lif'),
  '-g',
  '2000',
]);
if (!sweep(new ColdRuns(Number(values.tries)), values.forced !== 'false')) process.exitCode = 1;
