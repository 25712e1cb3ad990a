import { rememberingRecent } from '../../base';
import { planesFor } from '../../cells';
import { alternates, LIFE, type Rule, shownRule, tableOf } from '../../rule';
import type { Wire } from './circuit';
import { moduleBytesOf } from './circuit-module';
import { circuitOf } from './rule-circuit';

/** A two-state table has a circuit or a lookup table, whichever is quicker. Life is built in, and has neither. */
export interface RuleProgram {
  readonly circuit?: WebAssembly.Module;
  /** For the steps from odd generations, where two rules take turns. */
  readonly oddCircuit?: WebAssembly.Module;
  readonly lookup?: Uint8Array;
  /** About how many nanoseconds the kernel takes over 1,024 cells. */
  readonly blockWork: number;
}

const BUILT_IN: RuleProgram = { blockWork: 20 };
/** Rules that the bit kernel cannot serve. The true work follows how many of the cells are changing. */
const BY_CELL: RuleProgram = { blockWork: 1500 };
const LOOKUP_WORK = 95;
const WORK_PER_PLANE = 25;
/** A larger circuit is slower than a table. It takes about a dozen Hensel letters. */
const MOST_GATES = 640;
const WORK_PER_GATE = 0.11;
const MOST_KEPT = 32;

/** Keeps the results for recent rules. */
export function keptByKey<R extends Rule, T>(compute: (rule: R) => T): (rule: R) => T {
  return rememberingRecent(MOST_KEPT, (rule: R) => rule.key, compute);
}

/** What the bit kernel needs in order to run a rule. Recent rules are kept, so that their code stays warm. */
export const programOf = /* @__PURE__ */ keptByKey((rule: Rule): RuleProgram => {
  if (rule.kind !== 'binary' && rule.kind !== 'generations' && rule.kind !== 'history') return BY_CELL;
  if (alternates(rule)) {
    // The kernel has room for only one lookup table.
    const [even, odd] = [0n, 1n].map((generation) => compile(tableOf(shownRule(rule, generation)), Infinity));
    return { ...even, oddCircuit: odd.circuit, blockWork: (even.blockWork + odd.blockWork) / 2 };
  }
  const table = tableOf(shownRule(rule, 0n));
  const life = tableOf(LIFE);
  const program = table.every((next, i) => next === life[i]) ? BUILT_IN : compile(table, MOST_GATES);
  return { ...program, blockWork: program.blockWork + WORK_PER_PLANE * planesFor(rule.states) };
});

function compile(table: Uint8Array, mostGates: number): RuleProgram {
  const built = circuitOf(table);
  const gates = new Set<Wire>();
  for (const row of built.rows) built.circuit.schedule(row, gates);
  if (gates.size > mostGates) return { lookup: lookupOf(table), blockWork: LOOKUP_WORK };
  return { circuit: new WebAssembly.Module(moduleBytesOf(built)), blockWork: 6 + gates.size * WORK_PER_GATE };
}

/** The table that `assembly/lookup.ts` describes. */
function lookupOf(table: Uint8Array): Uint8Array {
  // Three rows of four cells decide the two in their middle.
  const pairs = new Uint8Array(1 << 12).map((_, rows) => {
    const next = (window: number): number =>
      table[(window & 7) | ((window >> 1) & 0o70) | ((window >> 2) & 0o700)];
    return next(rows) | (next(rows >> 1) << 1);
  });
  const lookup = new Uint8Array(1 << 16);
  for (let rows = 0; rows < lookup.length; rows++)
    lookup[rows] = pairs[rows & 0xfff] | (pairs[rows >> 4] << 4);
  return lookup;
}
