import { LIFE, type Rule } from '../rule';
import type { Wire } from './circuit';
import { moduleBytesOf } from './circuit-module';
import { circuitOf } from './rule-circuit';
import { lookupOf } from './rule-lookup';

/** A rule has a circuit or a lookup table, whichever is quicker. Life, which is built in, has neither. */
export interface RuleProgram {
  readonly circuit?: WebAssembly.Module;
  readonly lookup?: Uint8Array;
  /** About how many nanoseconds the kernel takes over 1,024 cells. */
  readonly blockWork: number;
}

const BUILT_IN: RuleProgram = { blockWork: 20 };
const LOOKUP_WORK = 95;
/** A larger circuit is slower than a table. It takes about a dozen Hensel letters. */
const MOST_GATES = 640;
const WORK_PER_GATE = 0.11;
const MOST_KEPT = 32;

const programs = new Map<string, RuleProgram>();

/** What the kernel needs in order to run a rule. Recent rules are kept, so that their code stays warm. */
export function programOf(rule: Rule): RuleProgram {
  if (rule.key === LIFE.key) return BUILT_IN;
  const program = programs.get(rule.key) ?? compile(rule);
  if (programs.size > MOST_KEPT) programs.clear();
  programs.set(rule.key, program);
  return program;
}

function compile(rule: Rule): RuleProgram {
  const built = circuitOf(rule);
  const gates = new Set<Wire>();
  for (const row of built.rows) built.circuit.schedule(row, gates);
  if (gates.size > MOST_GATES) return { lookup: lookupOf(rule), blockWork: LOOKUP_WORK };
  return { circuit: new WebAssembly.Module(moduleBytesOf(built)), blockWork: 6 + gates.size * WORK_PER_GATE };
}
