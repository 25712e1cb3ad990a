import { join } from 'node:path';
import { fieldOf } from '../../src/core/cells/field';
import { createEngine } from '../../src/core/engines/create-engine';
import type { Pattern } from '../../src/core/pattern/pattern';
import { GOLLY_PATTERNS, readPatternFile } from '../support/bgolly';
import { soup, worldOf } from '../support/worlds';

export interface Workload {
  readonly name: string;
  /** A file of Golly's collection, or a seeded soup, in which `N` in the rule stands for its side. */
  readonly source: { readonly file: string } | { readonly rule: string; readonly side: number };
  readonly generations: bigint;
  /** Asks for each generation by itself, as the editor does at its usual speed. */
  readonly oneByOne?: boolean;
  /** bgolly's best algorithm for it. */
  readonly algorithm: 'QuickLife' | 'HashLife';
  readonly target?: number;
  readonly goal?: number;
}

// prettier-ignore
export const WORKLOADS: readonly Workload[] = [
  { name: 'Life soup on a torus', source: { rule: 'B3/S23:TN,N', side: 1024 },
    generations: 1000n, algorithm: 'QuickLife', target: 25, goal: 70 },
  { name: 'Day & Night soup on a torus', source: { rule: 'B3678/S34678:TN,N', side: 1024 },
    generations: 1000n, algorithm: 'QuickLife', target: 15, goal: 50 },
  { name: 'Life soup on the plane', source: { rule: 'B3/S23', side: 2048 },
    generations: 1000n, algorithm: 'QuickLife', target: 2.5, goal: 6 },
  { name: 'Lidka', source: { file: 'Life/Methuselahs/lidka-predecessor.rle' },
    generations: 30_000n, algorithm: 'QuickLife', target: 1.2, goal: 3 },
  { name: 'Breeder, every generation', source: { file: 'Life/Breeders/breeder.lif' },
    generations: 10_000n, oneByOne: true, algorithm: 'HashLife', target: 1, goal: 3 },
  { name: 'Cordership gun', source: { file: 'Life/Guns/Cordership-gun-p784.rle' },
    generations: 2n ** 40n, algorithm: 'HashLife', target: 3, goal: 7 },
  { name: 'Turing machine', source: { file: 'Life/Signal-Circuitry/Turing-Machine-3-state.rle' },
    generations: 2n ** 20n, algorithm: 'HashLife', target: 2.5, goal: 6 },
  { name: 'Metapixel galaxy', source: { file: 'HashLife/metapixel-galaxy.mc.gz' },
    generations: 2n ** 20n, algorithm: 'HashLife', target: 2.5, goal: 6 },
  { name: 'Day & Night soup on the plane', source: { rule: 'B3678/S34678', side: 1024 },
    generations: 1000n, algorithm: 'QuickLife' },
  { name: 'B3/S2-i34q soup on the plane', source: { rule: 'B3/S2-i34q', side: 1024 },
    generations: 1000n, algorithm: 'QuickLife' },
  { name: 'Soup on the plane in a rule of 42 Hensel letters',
    source: { rule: 'B2cek3aijnq4aceiqty5acek6aci/S1e2aek3aijnr4cknqz5aij6ek7c', side: 512 },
    generations: 1000n, algorithm: 'QuickLife' },
];

export function soupPattern(rule: string, side: number): Pattern {
  const world = worldOf(rule.replaceAll('N', `${side}`));
  const corner = -Math.floor(side / 2);
  const board = { x: corner, y: corner, width: side, height: side };
  return { ...world, board, cells: fieldOf(soup(board, 1)), generation: 0n, name: null, comments: [] };
}

export async function patternOf({ source }: Workload): Promise<Pattern> {
  return 'file' in source
    ? readPatternFile(join(GOLLY_PATTERNS, source.file))
    : soupPattern(source.rule, source.side);
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export interface OurRun {
  readonly cpuSeconds: number;
  readonly population: bigint;
  readonly engine: string;
  /** The most processor time that passed without a chance to cancel. */
  readonly longestSlice: number;
}

/** From creating the engine that the product uses, with an empty cache, to counting its cells. */
export function runOurs(pattern: Pattern, generations: bigint, oneByOne = false): OurRun {
  const start = cpuSeconds();
  let [asked, longestSlice] = [start, 0];
  const neverYield = (): boolean => {
    const now = cpuSeconds();
    [asked, longestSlice] = [now, Math.max(longestSlice, now - asked)];
    return false;
  };
  const engine = createEngine(pattern);
  engine.load(pattern.cells);
  if (oneByOne) for (let i = 0n; i < generations; i++) engine.advance(1n);
  else engine.advance(generations, neverYield);
  const population = engine.population();
  return { cpuSeconds: cpuSeconds() - start, population, engine: engine.name, longestSlice };
}

export function labelOf({ name, source }: Workload): string {
  return 'side' in source ? `${name}, ${source.side}²` : name;
}

export const formatTime = (seconds: number): string => `${(seconds * 1000).toFixed(0)} ms`;

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(...cells: string[]): void {
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}
