// Holds the engines to bgolly, cell for cell: on soups in every grid and Hensel letter, and on every pattern
// in Golly's own collection whose rule they run. Needs Debian's golly package.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { exactBoundsOf } from '../src/core/cells/bounds';
import type { Cells } from '../src/core/cells/cells';
import { crop, sameCells } from '../src/core/cells/combine';
import { fieldOf } from '../src/core/cells/field';
import { translate } from '../src/core/cells/translate';
import { createEngine } from '../src/core/engines/choice/create-engine';
import { readPatternBytes } from '../src/core/formats/find/find-pattern';
import { writePattern } from '../src/core/formats/write';
import type { Pattern } from '../src/core/pattern/pattern';
import { arrangementsFor } from '../src/core/rule/hensel';
import { hasBirthOnZero } from '../src/core/rule/rule';
import { habitableArea } from '../src/core/rule/topology';
import { GOLLY_PATTERNS, readPatternFile, requireGolly, runGolly } from '../test/support/bgolly';
import { soup, worldOf } from '../test/support/worlds';

const PATTERN_FILES = ['.rle', '.lif', '.mc', '.gz'];
const GRIDS = [
  ...[':Pw,h', ':Tw,h', ':Tw+1,h', ':Tw-3,h', ':Tw,h+1', ':Tw,h-5', ':Cw,h', ':Sw'],
  ...[':Kw*,h', ':Kw,h*', ':Kw*+1,h', ':Kw,h*+1', ':T0,h', ':Tw,0', ':P0,h', ':Pw,0'],
];
const SIZES = ['1,1', '1,2', '2,1', '2,2', '1,7', '8,2', '3,4', '6,5', '34,40', '33,31'];

const folder = mkdtempSync(join(tmpdir(), 'life-golly-'));
const failures: string[] = [];

function atOrigin(cells: Cells): Cells {
  const box = exactBoundsOf(cells);
  return box ? translate(cells, -box.x, -box.y) : cells;
}

async function check(
  label: string,
  file: string,
  pattern: Pattern,
  generations: bigint,
  algorithm = 'HashLife',
): Promise<void> {
  const output = join(folder, 'result.mc');
  rmSync(output, { force: true });
  const until = ['-m', `${pattern.generation + generations}`, '-i', `${generations}`];
  runGolly([
    '-a',
    algorithm,
    '-s',
    join(GOLLY_PATTERNS, '../Rules/'),
    '-q',
    '-q',
    ...until,
    '-o',
    output,
    file,
  ]);
  const theirs = (await readPatternFile(output)).cells;
  const engine = createEngine(pattern);
  engine.load(pattern.cells, pattern.generation);
  engine.advance(generations);
  // On the plane, where a file without a position starts is each program's own choice.
  const place = pattern.boundary.kind === 'infinite' ? atOrigin : (cells: Cells) => cells;
  if (!sameCells(place(engine.cells().occupied), place(theirs.occupied)))
    failures.push(`${label} at generation ${generations}`);
}

async function checkSoup(spec: string, generations: bigint[]): Promise<void> {
  const world = worldOf(spec);
  const area = { x: -20, y: -20, width: 40, height: 40 };
  // Smaller boards would often get no cells at all.
  const cells = [1, 2, 3, 4, 5, 6]
    .map((seed) => crop(soup(area, seed), habitableArea(world, area)))
    .find(({ root }) => root);
  if (!cells) throw new Error(`No soup for ${spec}.`);
  const pattern = {
    ...world,
    board: habitableArea(world, area),
    cells: fieldOf(cells),
    generation: 0n,
    name: null,
    comments: [],
  };
  const written = writePattern(pattern, 'rle');
  if (!written.ok) throw new Error(written.message);
  const file = join(folder, 'soup.rle');
  // bgolly gets the spelling as it was before we read it.
  writeFileSync(file, written.text.replace(/rule = .*/, `rule = ${spec}`));
  for (const count of generations) await check(spec, file, pattern, count);
}

async function checkSoups(): Promise<void> {
  const letters = [1, 2, 3, 4, 5, 6, 7].flatMap(arrangementsFor).map((name) => `B${name}/S${name}`);
  for (const spec of letters) await checkSoup(spec, [1n]);
  const grids = GRIDS.flatMap((grid) =>
    SIZES.map((size) => grid.replace('w', size.split(',')[0]).replace('h', size.split(',')[1])),
  );
  // The second rule tells every neighbor count from the next, and never dies down on a tiny board.
  for (const grid of new Set(grids))
    for (const rule of ['B3/S2-i34q', 'B1357/S02468', 'B2cek3aijnq4aceiqty5acek/S1e2aek3aijnr4cknqz5aij'])
      await checkSoup(rule + grid, [1n, 101n]);
  console.log(`Ran soups in ${letters.length} Hensel letters and on ${new Set(grids).size} grids.`);
}

/** Checks a file, or says why it cannot be. */
async function checkFile(name: string): Promise<string> {
  const file = join(GOLLY_PATTERNS, name);
  const result = await readPatternBytes(readFileSync(file));
  if (!result.ok) {
    if (/rule .*is not supported/i.test(result.problem.message)) return 'left out: another family of rules';
    failures.push(`${name} is refused: ${result.problem.message}`);
    return 'refused';
  }
  const { pattern, notices, text } = result.document;
  if (hasBirthOnZero(pattern.rule)) return 'left out: B0';
  if (notices.some(({ message }) => /state 6/i.test(message))) return 'left out: LifeHistory walls';
  const algorithm = /^(x.*rule *=|#R) *LifeHistory/m.test(text) ? 'RuleLoader' : 'HashLife';
  const isPlainLife =
    algorithm === 'HashLife' && pattern.rule.name === 'B3/S23' && pattern.boundary.kind === 'infinite';
  for (const generations of isPlainLife ? [301n, 2n ** 14n] : [301n])
    await check(name, file, pattern, generations, algorithm);
  return isPlainLife ? 'run for 301 and 16,384 generations' : 'run for 301 generations';
}

async function checkCollection(): Promise<void> {
  const tally = new Map<string, number>();
  for (const name of readdirSync(GOLLY_PATTERNS, { recursive: true, encoding: 'utf8' }).sort()) {
    if (extname(name) === '') continue;
    const outcome = PATTERN_FILES.includes(extname(name))
      ? await checkFile(name)
      : `left out: ${extname(name)}`;
    tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  }
  for (const [outcome, count] of [...tally].sort()) console.log(`${count} files ${outcome}`);
  if (![...tally.keys()].some((outcome) => outcome.startsWith('run'))) failures.push('No pattern was run.');
}

async function main(): Promise<void> {
  try {
    requireGolly();
    await checkSoups();
    await checkCollection();
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.log(
    failures.length === 0 ? 'All match bgolly.' : `These do not match bgolly:\n${failures.join('\n')}`,
  );
  process.exitCode = Number(failures.length > 0);
}

void main();
