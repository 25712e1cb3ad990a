import { RefusalError, refusing } from '../base';
import {
  markedRule,
  parseGenerations,
  parseLifeLike,
  parseMap,
  parseRange,
  parseUnsupported,
  parseWolfram,
  quoteRule,
  ruleFromCounts,
  ruleWithoutFile,
  splitMarks,
} from './families';
import { NAMED_RULES } from './named-rules';
import { transitionOf } from './next-state';
import { type BinaryRule, type Rule, tableOf } from './rule';

export { ruleFromCounts, ruleWithoutFile };

export type RuleResult = { readonly ok: true; readonly rule: Rule } | RefusalError;

/** Gives the rule of the file `name.rule`, or null if there is none. The name has passed `isRuleName`. */
export type RuleLookup = (name: string) => RuleResult | null;

/** Given a spelling without blanks: its rule, or null if it is of another family. A refusal's words are a clause. */
type FamilyParser = (spelling: string) => Rule | null;

const FAMILIES: readonly FamilyParser[] = [
  parseUnsupported,
  parseGenerations,
  parseLifeLike,
  parseMap,
  parseWolfram,
  parseRange,
];

/** Only a neighborhood that is spelled out comes near this, and the other parsers need not be fast past it. */
const LONGEST_SPELLING = 1000;

export const LIFE: BinaryRule = ruleFromCounts({ birth: 1 << 3, survival: (1 << 2) | (1 << 3) });

/** A lookup that knows one rule, for reading again a text that was written under it. */
export function onlyRule(rule: Rule): RuleLookup {
  return (name) => (name.toLowerCase() === rule.name.toLowerCase() ? { ok: true, rule } : null);
}

/** Whether `name.rule` is a plain file name on every system: never a path, a stream or a Windows device. */
export function isRuleName(name: string): boolean {
  return (
    /^[\p{L}\d_][-\p{L}\d_'+&.]{0,199}$/u.test(name) &&
    !name.includes('..') &&
    !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)
  );
}

/**
 * Reads a rule that has no grid suffix, in any of its usual spellings. A rule that is valid but cannot be run,
 * or whose file the lookup lacks, is no error: it is of the kind `unrunnable`.
 */
export function parseRule(text: string, lookup?: RuleLookup): RuleResult {
  const name = text.trim();
  if (name === '') return new RefusalError('The rule is empty. Write one such as B3/S23.');
  const parsed = refusing(() => parseNotation(name.replace(/\s+/g, '')));
  const isSpelledOut = parsed !== null && !(parsed instanceof RefusalError);
  const namesFile = (!isSpelledOut || nicknamed(name) !== undefined) && isRuleName(name);
  const found = namesFile ? lookup?.(name) : null;
  if (isSpelledOut && !(found && overrides(found, parsed))) return { ok: true, rule: parsed };
  if (found) return found;
  if (parsed === null && namesFile && /\p{L}/u.test(name)) return { ok: true, rule: ruleWithoutFile(name) };
  const cause =
    parsed instanceof RefusalError ? parsed.message : 'expected births and survivals, such as B3/S23';
  return refuseRule(text, cause);
}

/** As in Golly, `Maze.rule` is what `Maze` means. A file that says the same as the nickname leaves it, as it runs faster. */
function overrides(file: RuleResult, nickname: Rule): boolean {
  if (!file.ok) return true;
  const { rule } = file;
  if (rule.kind !== 'tree') return rule.kind === 'unrunnable' && rule.cause !== 'missing';
  const next = transitionOf(rule);
  const cellsOf = (bits: number): number[] => Array.from({ length: 9 }, (_, cell) => (bits >> cell) & 1);
  return rule.states > 2 || tableOf(nickname).some((lives, bits) => next(cellsOf(bits)) !== lives);
}

/** The two-state rule that History or Super marks. Any other rule is given back as it is. */
export function unmarkedRule(rule: Rule): Rule {
  const marked = rule.kind === 'history' || rule.kind === 'super' ? splitMarks(rule.name) : null;
  const base = marked && parseRule(marked.base);
  return base?.ok ? base.rule : rule;
}

/** The same rule with History, or null if it has more states already or cannot take marks. */
export function historyOf(rule: Rule): Rule | null {
  const marked = rule.kind === 'binary' ? markedRule(rule, 'history') : null;
  return marked?.kind === 'history' ? marked : null;
}

function parseNotation(spelling: string): Rule | null {
  const marked = splitMarks(spelling);
  const base = marked && parseUnmarked(marked.base);
  return marked && base ? markedRule(base, marked.marks) : parseUnmarked(spelling);
}

function parseUnmarked(spelling: string): Rule | null {
  if (spelling.length > LONGEST_SPELLING) {
    const rule = parseRange(spelling);
    if (rule) return rule;
    throw new RefusalError('it is too long to be a rule');
  }
  const named = nicknamed(spelling);
  if (named) return parseLifeLike(named);
  return FAMILIES.reduce<Rule | null>((found, parse) => found ?? parse(spelling), null);
}

export function refuseRule(text: string, cause: string): RefusalError {
  return new RefusalError(`Rule ${quoteRule(text)}: ${cause}.`);
}

function nicknamed(spelling: string): string | undefined {
  return NAMED_RULES.find(
    ([name, counts]) => name !== counts && plainName(name) === plainName(spelling),
  )?.[1];
}

/** Makes `Day & Night` and `DayAndNight` the same. */
function plainName(name: string): string {
  return name.toLowerCase().replace('&', 'and').replace('×', 'x').replace(/\s/g, '');
}
