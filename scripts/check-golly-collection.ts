// Holds the engines to bgolly, cell for cell: on soups in every grid and Hensel letter, and on every pattern
// in Golly's own collection whose rule they run. Each is also written as RLE and macrocell for bgolly to read back.
// Needs Debian's golly package. An argument picks the patterns whose path matches it, and leaves out the two-state soups.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { exactBoundsOf } from '../src/core/cells/bounds';
import { levelOf, populationOf } from '../src/core/cells/cells';
import { crop } from '../src/core/cells/combine';
import { type Field, fieldOf, sameField, translateField } from '../src/core/cells/field';
import { createEngine } from '../src/core/engines/choice/create-engine';
import { extensionFor } from '../src/core/formats/codecs';
import { decodeBytes } from '../src/core/formats/find/decode';
import { findPattern } from '../src/core/formats/find/find-pattern';
import type { ReadResult } from '../src/core/formats/text/document';
import { writePattern } from '../src/core/formats/write';
import type { PatternData } from '../src/core/pattern/pattern';
import { alternates } from '../src/core/rule/birth-on-zero';
import { builtInRules, ruleFileLookup, ruleFileName } from '../src/core/rule/files/search';
import { arrangementsFor } from '../src/core/rule/hensel';
import type { RuleLookup } from '../src/core/rule/parse-rule';
import type { Rule } from '../src/core/rule/rule';
import { habitableArea } from '../src/core/rule/topology';
import { GOLLY_PATTERNS, requireGolly, runGolly } from '../test/support/bgolly';
import { worldOfSpec } from '../test/support/rule-cases';
import { stateSoup, vonNeumannMixes } from '../test/support/state-soup';
import { soup, worldOf } from '../test/support/worlds';

const PATTERN_FILES = ['.rle', '.lif', '.mc', '.mcl', '.gz'];
const GRIDS = [
  ...[':Pw,h', ':Tw,h', ':Tw+1,h', ':Tw-3,h', ':Tw,h+1', ':Tw,h-5', ':Cw,h', ':Sw'],
  ...[':Kw*,h', ':Kw,h*', ':Kw*+1,h', ':Kw,h*+1', ':T0,h', ':Tw,0', ':P0,h', ':Pw,0'],
];
const VON_NEUMANN = ['JvN29', 'Nobili32', 'Hutton32'];
const SIZES = ['1,1', '1,2', '2,1', '2,2', '1,7', '8,2', '3,4', '6,5', '34,40', '33,31'];

const folder = mkdtempSync(join(tmpdir(), 'life-golly-'));
const failures: string[] = [];
const only = process.argv.at(2) ?? '';

const RULES_FOLDER = join(GOLLY_PATTERNS, '../Rules/');
const gollysRules = ruleFileLookup((name) => {
  const path = join(RULES_FOLDER, ruleFileName(name));
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
});
/** Ours come first, so that they are held to Golly's files of the same names. */
const rules: RuleLookup = (name) => builtInRules(name) ?? gollysRules(name);

async function read(file: string): Promise<ReadResult> {
  const decoded = await decodeBytes(readFileSync(file));
  return decoded.ok ? findPattern(decoded.text, rules) : decoded;
}

function atOrigin(cells: Field): Field {
  const box = exactBoundsOf(cells.occupied);
  return box ? translateField(cells, -box.x, -box.y) : cells;
}

function algorithmFor(rule: Rule): string {
  if (rule.kind === 'binary') return alternates(rule) ? 'QuickLife' : 'HashLife';
  if (rule.kind === 'range') return 'Larger than Life';
  if (VON_NEUMANN.includes(rule.name)) return 'JvN';
  return rule.kind === 'generations' ? 'Generations' : 'RuleLoader';
}

/** Only Golly's hashing algorithms read and write macrocell. */
const hasMacrocell = (rule: Rule): boolean => rule.kind !== 'range' && !alternates(rule);

async function check(label: string, file: string, pattern: PatternData, generations: bigint): Promise<void> {
  const { rule, boundary } = pattern;
  const output = join(folder, hasMacrocell(rule) ? 'result.mc' : 'result.rle');
  rmSync(output, { force: true });
  const until = ['-m', `${pattern.generation + generations}`, '-i', `${generations || 1}`];
  try {
    runGolly(['-a', algorithmFor(rule), '-s', RULES_FOLDER, '-q', '-q', ...until, '-o', output, file]);
    const theirs = await read(output);
    if (!theirs.ok) throw new Error(theirs.problem.message);
    // Where a file without a position starts on the plane is each program's own choice, and bgolly's RLE gives none.
    const place = boundary.kind === 'infinite' || !hasMacrocell(rule) ? atOrigin : (cells: Field) => cells;
    if (!sameField(place(advanced(pattern, generations)), place(theirs.document.pattern.cells)))
      failures.push(`${label} at generation ${generations}`);
  } catch (error) {
    failures.push(`${label}: ${String(error)}`);
  }
}

function advanced(pattern: PatternData, generations: bigint): Field {
  if (generations === 0n) return pattern.cells;
  const engine = createEngine(pattern);
  engine.load(pattern.cells, pattern.generation);
  engine.advance(generations);
  return engine.cells();
}

/** Gives bgolly our own spelling of the pattern. */
async function checkWritten(label: string, pattern: PatternData): Promise<void> {
  const isSmall = populationOf(pattern.cells.occupied) < 1_000_000n && levelOf(pattern.cells.occupied) < 30;
  for (const format of [
    ...(isSmall ? ['rle' as const] : []),
    ...(hasMacrocell(pattern.rule) ? ['macrocell' as const] : []),
  ]) {
    const written = writePattern(pattern, format);
    const file = join(folder, `written.${extensionFor(format)}`);
    if (!written.ok) throw new Error(`${label}: ${written.message}`);
    writeFileSync(file, written.text);
    await check(`${label}, written as ${format},`, file, pattern, 0n);
  }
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

async function checkStateSoups(): Promise<void> {
  for (const world of VON_NEUMANN.map((name) => worldOfSpec(name))) {
    for (const states of vonNeumannMixes(world.rule.states)) {
      const pattern = {
        ...world,
        cells: stateSoup(800, states, 2),
        generation: 0n,
        name: null,
        comments: [],
      };
      const [written, file] = [writePattern(pattern, 'rle'), join(folder, 'soup.rle')];
      if (!written.ok) throw new Error(written.message);
      writeFileSync(file, written.text);
      for (const count of [1n, 8n]) await check(`A soup in ${world.rule.name}`, file, pattern, count);
    }
  }
  console.log(`Ran soups of all states in ${VON_NEUMANN.join(', ')}.`);
}

/** Checks a file, or says why it cannot be. */
async function checkFile(name: string): Promise<string> {
  const file = join(GOLLY_PATTERNS, name);
  const result = await read(file);
  if (!result.ok) {
    failures.push(`${name} is refused: ${result.problem.message}`);
    return 'refused';
  }
  const { pattern } = result.document;
  const { rule, boundary } = pattern;
  if (rule.kind === 'unrunnable') {
    if (rule.cause !== 'unsupported') failures.push(`${name}: ${rule.message}`);
    return `left out: ${rule.name}`;
  }
  const isPlainLife = rule.name === 'B3/S23' && boundary.kind === 'infinite';
  const isRunFar = isPlainLife || VON_NEUMANN.includes(rule.name);
  for (const generations of isRunFar ? [301n, 2n ** 14n] : [301n])
    await check(name, file, pattern, generations);
  await checkWritten(name, pattern);
  return isRunFar
    ? `run for 301 and 16,384 generations: ${rule.name}`
    : `run for 301 generations: ${rule.kind}`;
}

async function checkCollection(): Promise<void> {
  const tally = new Map<string, number>();
  for (const name of readdirSync(GOLLY_PATTERNS, { recursive: true, encoding: 'utf8' }).sort()) {
    if (extname(name) === '' || !new RegExp(only).test(name)) continue;
    const failed = failures.length;
    const outcome = PATTERN_FILES.includes(extname(name))
      ? await checkFile(name)
      : `left out: ${extname(name)}`;
    console.log(`${name}: ${outcome}${failures.length > failed ? '. DIFFERS' : ''}`);
    tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  }
  for (const [outcome, count] of [...tally].sort()) console.log(`${count} files ${outcome}`);
  if (![...tally.keys()].some((outcome) => outcome.startsWith('run'))) failures.push('No pattern was run.');
}

async function main(): Promise<void> {
  try {
    requireGolly();
    if (only === '') await checkSoups();
    if (new RegExp(only).test('JvN')) await checkStateSoups();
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
