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
    ours: Math.max(0.001, ours.cpuSeconds - ourLoading.cpuSeconds),
    population,
  };
}

const repeated = <T>(measure: () => T): T[] => Array.from({ length: Number(values.tries) }, measure);

/** The cells of the table for the chooser and each single engine, and the chooser's cost over the best. */
function enginesOf(row: Row, population: string, probe: string): { cells: string[]; cost: number } {
  const timed = (engine: string, limit: number): ColdRun => {
    const args = [probe, row.path, row.generations, engine, `${limit}`];
    const runs = repeated(
      () => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as ColdRun,
    );
    for (const run of runs)
      assert.equal(run.population ?? population, population, `${row.path} in ${engine}`);
    return { ...runs[0], seconds: median(runs.map((run) => (run.population ? run.seconds : Infinity))) };
  };
  const chooser = timed('chooser', Infinity);
  const forced = ['tiles', 'hashlife'].map((engine) => timed(engine, PATIENCE * chooser.seconds).seconds);
  const cost = chooser.seconds / Math.min(PATIENCE * chooser.seconds, ...forced);
  const times = [chooser.seconds, ...forced].map((seconds) =>
    seconds < Infinity ? formatTime(seconds) : 'slower',
  );
  return { cells: [chooser.engines.join(', '), ...times, cost.toFixed(2)], cost };
}

function sweep(probe: string | null): boolean {
  const rows = chosenRows();
  const engineColumns = probe ? ['Engines', 'Chooser', 'Tiles', 'HashLife', 'Chooser over best'] : [];
  printHeader('Pattern', 'Generations', 'bgolly', 'Ours', 'Ratio', ...engineColumns);
  const results = rows.map((row) => {
    const pairs = repeated(() => pairOf(row));
    const ratio = median(pairs.map(({ theirs, ours }) => theirs / ours));
    const engines = probe ? enginesOf(row, pairs[0].population, probe) : { cells: [], cost: 0 };
    printRow(
      basename(row.path),
      formatCount(BigInt(row.generations)),
      `${row.algorithm} ${formatTime(median(pairs.map(({ theirs }) => theirs)))}`,
      formatTime(median(pairs.map(({ ours }) => ours))),
      `**${ratio.toFixed(2)}×**`,
      ...engines.cells,
    );
    return { ratio, cost: engines.cost };
  });
  const mean = Math.exp(results.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / results.length);
  const worst = Math.min(...results.map(({ ratio }) => ratio));
  const costly = results.filter(({ cost }) => cost > TARGET.chooser).length;
  console.log(`\nGeometric mean ${mean.toFixed(2)}× (target ${TARGET.mean}×).`);
  console.log(`Worst row ${worst.toFixed(2)}× (target ${TARGET.worst}×).`);
  if (probe) console.log(`The chooser costs over ${TARGET.chooser} times the best engine on ${costly} rows.`);
  return mean >= TARGET.mean && worst >= TARGET.worst && costly === 0;
}

requireGolly();
execFileSync(process.execPath, ['esbuild.mjs'], { cwd: ROOT, stdio: 'inherit' });
const folder = mkdtempSync(join(tmpdir(), 'life-sweep-'));
try {
  const outfile = join(folder, 'sweep-run.js');
  buildSync({ entryPoints: [join(__dirname, 'sweep-run.ts')], bundle: true, platform: 'node', outfile });
  if (!sweep(values.forced === 'false' ? null : outfile)) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
