import type { Refusal } from '../wording/refusal';
import { arrangementOf, arrangementsFor, lettersFor } from './hensel';
import { NAMED_RULES } from './named-rules';
import { MOORE } from './neighborhood';
import { CENTER_BIT } from './rule';
import type { BinaryRule, NeighborCounts, Rule } from './rule';

export type RuleResult = { readonly ok: true; readonly rule: Rule } | Refusal;

/** Names such as `3a`, from `arrangementOf`. */
type Arrangements = ReadonlySet<string>;

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LONGEST_QUOTE = 120;
const SUPPORTED = 'Only two-state rules on the eight nearest neighbors are, such as B3/S23.';

/** Rules that are valid in other programs, so that each can be refused by its name. */
const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^r\d+,/, 'Larger than Life rule'],
  [/^\d+(,\d+){4}$/, 'Larger than Life rule'],
  [/^[bs]?(\d[-\da-z]*)?\/[bs]?(\d[-\da-z]*)?\/[cg]?\d+[hv]?$/, 'Generations rule'],
  [/^(g\d+\/?b[-\da-z]*\/?s[-\da-z]*|b\d*\/?s\d*\/?g\d+)$/, 'Generations rule'],
  [/^(b[-\domp]*\/?s[-\domp]*|s?\d*\/b?\d*)h$/, 'Hexagonal rule'],
  [/^(b\d*\/?s\d*|s?\d*\/b?\d*)v$/, 'Von Neumann rule'],
  [/^map[\da-z+/]{6,}=*$/, 'MAP rule'],
  [/^w\d+$/, 'One-dimensional Wolfram rule'],
];

export const LIFE: BinaryRule = ruleFromCounts({ birth: 1 << 3, survival: (1 << 2) | (1 << 3) });

export function ruleFromCounts({ birth, survival }: NeighborCounts): BinaryRule {
  const arrangements = (mask: number): Arrangements =>
    new Set(COUNTS.filter((count) => mask & (1 << count)).flatMap(arrangementsFor));
  return ruleOf(arrangements(birth), arrangements(survival));
}

/** Reads a rule that has no grid suffix, in any of its usual spellings. */
export function parseRule(text: string): RuleResult {
  const spelling = text.replace(/\s+/g, '').toLowerCase();
  if (spelling === '') return { ok: false, message: 'The rule is empty. Write one such as B3/S23.' };
  const named = NAMED_RULES.find(([name, counts]) => name !== counts && plainName(name) === plainName(text));
  if (named) return parseRule(named[1]);
  const quoted = quoteRule(text);
  const invalid = (cause: string): Refusal => ({ ok: false, message: `Rule ${quoted}: ${cause}.` });
  // No real rule is near this long, and the patterns below need not be fast on one that is.
  if (spelling.length > 1000) return invalid('it is too long to be a rule');
  const family = OTHER_FAMILIES.find(([pattern]) => pattern.test(spelling))?.[1];
  if (family) return { ok: false, message: `${family} ${quoted} is not supported. ${SUPPORTED}` };
  const halves = splitHalves(spelling);
  if (!halves) {
    if (!/^[a-z][-\w'+&.]*$/.test(spelling)) return invalid('expected births and survivals, such as B3/S23');
    return { ok: false, message: `Rule ${quoted} is not supported: it names a rule table. ${SUPPORTED}` };
  }
  const [birth, survival] = halves.map(readArrangements);
  if (typeof birth === 'string') return invalid(birth);
  if (typeof survival === 'string') return invalid(survival);
  return { ok: true, rule: ruleOf(birth, survival) };
}

/** Makes `Day & Night` and `DayAndNight` the same. */
function plainName(name: string): string {
  return name.toLowerCase().replace('&', 'and').replace('×', 'x').replace(/\s/g, '');
}

/** The user's spelling, short enough for a message. */
export function quoteRule(text: string): string {
  const trimmed = text.trim();
  return trimmed.length > LONGEST_QUOTE ? `${trimmed.slice(0, LONGEST_QUOTE)}…` : trimmed;
}

/** Births, then survivals. Where neither half is marked, survivals were written first. */
function splitHalves(spelling: string): [string, string] | null {
  const match = /^([bs]?)(\d[-\dac-rt-z]*|)([/_]?)([bs]?)(\d[-\dac-rt-z]*|)$/.exec(spelling);
  if (!match) return null;
  const [, firstMark, first, separator, secondMark, second] = match;
  if (firstMark === secondMark && (firstMark !== '' || separator === '')) return null;
  return firstMark === 'b' || secondMark === 's' ? [first, second] : [second, first];
}

/** The arrangements that one half of a rule lists, or what is wrong with it. */
function readArrangements(half: string): Arrangements | string {
  const arrangements = new Set<string>();
  for (const [, digit, minus, letters] of half.matchAll(/(\d)(-?)(\D*)/g)) {
    const count = Number(digit);
    if (count > 8) return 'counts go from 0 to 8';
    const allowed = lettersFor(count);
    const stray = [...letters].find((letter) => !allowed.includes(letter));
    if (stray) {
      const choice = allowed.length > 0 ? `only the letters ${allowed.join('')}` : 'no letters';
      return `"${stray}" cannot follow ${count}, which takes ${choice}`;
    }
    for (const name of arrangementsFor(count)) {
      if (letters === '' || letters.includes(name[1]) !== (minus === '-')) arrangements.add(name);
    }
  }
  return arrangements;
}

function ruleOf(birth: Arrangements, survival: Arrangements): BinaryRule {
  const table = Uint8Array.from({ length: 512 }, (_, neighborhood) =>
    Number((neighborhood & CENTER_BIT ? survival : birth).has(arrangementOf(neighborhood))),
  );
  const [born, surviving] = [spell(birth), spell(survival)];
  const maskOf = (digits: string): number => [...digits].reduce((mask, n) => mask | (1 << Number(n)), 0);
  const totalistic = /^\d*$/.test(born + surviving);
  const counts = totalistic ? { birth: maskOf(born), survival: maskOf(surviving) } : null;
  const name = `B${born}/S${surviving}`;
  return { kind: 'binary', name, key: name, states: 2, neighborhood: MOORE, table, counts };
}

/** The shortest spelling, without a minus where that is no longer. */
function spell(arrangements: Arrangements): string {
  return COUNTS.map((count) => {
    const all = arrangementsFor(count);
    const present = all.filter((name) => arrangements.has(name)).map((name) => name[1]);
    const absent = all.filter((name) => !arrangements.has(name)).map((name) => name[1]);
    if (present.length === 0) return '';
    if (absent.length === 0) return `${count}`;
    return absent.length + 1 < present.length ? `${count}-${absent.join('')}` : `${count}${present.join('')}`;
  }).join('');
}
