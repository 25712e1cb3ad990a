// npm run bench -- sweep [LIFEWIKI_FOLDER] [--rows=PATTERN] [--tries=N] [--forced=false]: cold calls beside bgolly.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { formatCount } from '../../src/core/base/wording';
import { GOLLY_PATTERNS, requireGolly, runGolly, runTimed } from '../support/bgolly';
import { formatTime, printHeader, printRow } from './engines-workloads';
import { median } from './median';
import type { ColdRun } from './sweep-run';

const TARGET = { mean: 2.5, worst: 1, chooser: 1.3 };
/** A forced engine is stopped once it has taken this many times as long as the chooser. */
const PATIENCE = 1.5;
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

interface Row {
  readonly path: string;
  readonly generations: string;
  readonly algorithm: string;
}

function chosenRows(): Row[] {
  const lines = readFileSync(join(__dirname, 'sweep.tsv'), 'utf8').trim().split('\n').slice(1);
  const named = lines
    .map((line) => line.split('\t'))
    .filter(([file]) => new RegExp(values.rows, 'i').test(file));
  const rows = named.flatMap(([file, collection, generations, algorithm]) => {
    const folder = collection === 'golly' ? GOLLY_PATTERNS : lifeWiki;
    return folder ? [{ path: join(folder, file), generations, algorithm }] : [];
  });
  if (rows.length < named.length)
    console.log(`${named.length - rows.length} rows are left out: give the folder of LifeWiki's files.\n`);
  assert(rows.length > 0, `No row matches ${values.rows}.`);
  return rows;
}

/** Each program's processor time, less that for no generations. */
function pairOf({ path, generations, algorithm }: Row): { theirs: number; ours: number; population: string } {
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
    population,
  };
}

const repeated = <T>(measure: () => T): T[] => Array.from({ length: Number(values.tries) }, measure);

/** One engine in a new process, timed from within. It takes for ever if it is stopped at `limit` seconds. */
function coldRunOf(probe: string, row: Row, engine: string, limit = Infinity, population?: string): ColdRun {
  const args = [probe, row.path, row.generations, engine, `${limit}`];
  const runs = repeated(
    () => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as ColdRun,
  );
  for (const run of runs)
    if (population && run.population) assert.equal(run.population, population, `${row.path} in ${engine}`);
  return { ...runs[0], seconds: median(runs.map((run) => (run.population ? run.seconds : Infinity))) };
}

interface Choice {
  /** For the table. */
  readonly cells: readonly string[];
  /** The chooser's time over that of the best single engine. */
  readonly cost: number;
  /** Whether more generations took less time than fewer. */
  readonly isErratic: boolean;
}

function choiceOf(probe: string, row: Row, chooser: ColdRun, population: string): Choice {
  const limit = PATIENCE * chooser.seconds;
  const forced = ['tiles', 'hashlife'].map((kind) => coldRunOf(probe, row, kind, limit, population).seconds);
  const cost = chooser.seconds / Math.min(limit, ...forced);
  // Two thirds of a power of two is far from being one.
  const shorter = [BigInt(row.generations) / 4n, (BigInt(row.generations) * 2n) / 3n].map(
    (generations) => coldRunOf(probe, { ...row, generations: `${generations}` }, 'chooser').seconds,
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

function sweep(probe: string, forcesEngines: boolean): boolean {
  const rows = chosenRows();
  const columns = ['Engines', 'Chooser', 'Tiles', 'HashLife', 'Chooser over best', 'A quarter, two thirds'];
  printHeader('Pattern', 'Generations', 'bgolly', 'Ours', 'Ratio', ...(forcesEngines ? columns : []));
  const results = rows.map((row) => {
    const pairs = repeated(() => pairOf(row));
    const { population } = pairs[0];
    const chooser = coldRunOf(probe, row, 'chooser', Infinity, population);
    const theirs = median(pairs.map((pair) => pair.theirs));
    // Where loading takes long, its noise can swallow the run. A call never costs less than its engine does.
    const ours = Math.max(median(pairs.map((pair) => pair.ours)), chooser.seconds);
    const choice = forcesEngines ? choiceOf(probe, row, chooser, population) : null;
    printRow(
      basename(row.path),
      formatCount(BigInt(row.generations)),
      `${row.algorithm} ${formatTime(theirs)}`,
      formatTime(ours),
      `**${(theirs / ours).toFixed(2)}×**`,
      ...(choice?.cells ?? []),
    );
    return { ratio: theirs / ours, cost: choice?.cost ?? 0, isErratic: choice?.isErratic };
  });
  const mean = Math.exp(results.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / results.length);
  const worst = Math.min(...results.map(({ ratio }) => ratio));
  const cost = Math.max(...results.map((result) => result.cost));
  const erratic = results.filter(({ isErratic }) => isErratic).length;
  console.log(`\nGeometric mean ${mean.toFixed(2)}× (target ${TARGET.mean}×).`);
  console.log(`Worst row ${worst.toFixed(2)}× (target ${TARGET.worst}×).`);
  if (forcesEngines) {
    console.log(
      `The chooser costs up to ${cost.toFixed(2)} times the best engine (target ${TARGET.chooser}).`,
    );
    console.log(`Fewer generations take longer than more on ${erratic} rows (target 0).`);
  }
  return mean >= TARGET.mean && worst >= TARGET.worst && cost <= TARGET.chooser && erratic === 0;
}

requireGolly();
execFileSync(process.execPath, ['esbuild.mjs'], { cwd: ROOT, stdio: 'inherit' });
const folder = mkdtempSync(join(tmpdir(), 'life-sweep-'));
try {
  const outfile = join(folder, 'sweep-run.js');
  buildSync({ entryPoints: [join(__dirname, 'sweep-run.ts')], bundle: true, platform: 'node', outfile });
  if (!sweep(outfile, values.forced !== 'false')) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
