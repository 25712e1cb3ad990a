import { RefusalError, remembering, rememberingRecent } from '../../base';
import { transitionOf } from '../next-state';
import { isRuleName } from '../parse-rule';
import type { TreeRule } from '../rule';
import { fade } from '../states';
import { matcherOf } from '../table-matching';
import { neighborhoodOf } from './hidden-hexagons';
import {
  definitionIn,
  fail,
  keywordFor,
  type Line,
  quote,
  type Section,
  sectionNamed,
  sectionsOf,
} from './sections';
import { compileTable } from './table-compiler';
import { readTable, type Table } from './table-section';
import { readTree } from './tree-section';

/** A refusal's message gives the cause alone, for a caller that shows it at the line. */
export type RuleFileResult =
  { readonly ok: true; readonly rule: TreeRule } | (RefusalError & { readonly line: number });

const EMPTY_SPACE = new Uint8Array(9);
const LONGEST_STATE_NAME = 60;

/**
 * The rule is called `name` if that is given, as when a pattern asked for the file, or else what `@RULE` says.
 * Results are kept, since a pattern is read again after each keystroke, and many patterns share a rule.
 */
export const compileRuleFile = /* @__PURE__ */ rememberingRecent(
  16,
  (source: string, name?: string) => `${name ?? ''}\n${source}`,
  compileAfresh,
);

function compileAfresh(source: string, name?: string): RuleFileResult {
  try {
    return { ok: true, rule: ruleOf(source, name) };
  } catch (error) {
    if (error instanceof RefusalError) return Object.assign(error, { line: error.line ?? 1 });
    throw error;
  }
}

const writtenTableOf = /* @__PURE__ */ remembering((rule: TreeRule): Table | null => {
  const section = definitionIn(sectionsOf(rule.source ?? ''));
  return section?.keyword === '@TABLE' ? readTable(section) : null;
});

/**
 * The line of a rule's `@TABLE` that decides the middle one of nine cells, given row by row.
 * It is `unmatched` if the cell stays as it is because no line matches, and null for a `@TREE`, which has no lines.
 */
export function firingLine(rule: TreeRule, cells: ArrayLike<number>): Line | 'unmatched' | null {
  const table = writtenTableOf(rule);
  return table ? (table.lines[matcherOf(table).find(cells)] ?? 'unmatched') : null;
}

/** A rule's file below its `@RULE` line. That of a `.table` or `.tree` gains the heading that it lacks. */
export function ruleFileBody(source: string): string {
  const heading = /^[\t \uFEFF]*@RULE\b.*/im.exec(source);
  if (heading) return source.slice(heading.index + heading[0].length);
  return `\n${definitionIn(sectionsOf(source))?.keyword ?? ''}\n${source}`;
}

function ruleOf(source: string, wanted: string | undefined): TreeRule {
  const sections = sectionsOf(source);
  const sectionOf = (keyword: string): Section | undefined => sectionNamed(sections, keyword);
  const defined = definitionIn(sections);
  const title =
    sections.find(({ keyword }) => keyword === '@RULE')?.heading ??
    (wanted && sections.length === 1 ? defined?.heading : undefined) ??
    fail(sections[0].heading, 'A rule file starts with @RULE and its name.');
  const name = wanted ?? title.text.split(/\s+/).at(1) ?? '';
  if (!isRuleName(name))
    fail(title, 'After @RULE comes a name made of letters, digits, hyphens and underscores.');
  const section = defined ?? failWithoutDefinition(sections, title);
  const tree = section.keyword === '@TABLE' ? compileTable(readTable(section)) : readTree(section);
  const rule: TreeRule = {
    kind: 'tree',
    name,
    key: `${name} ${fingerprint(source)}`,
    ...tree,
    neighborhood: neighborhoodOf(tree),
    stateNames: readNames(sectionOf('@NAMES')?.lines ?? [], tree.states),
    stateColors: readColors(sectionOf('@COLORS')?.lines ?? [], tree.states),
    source,
  };
  if (transitionOf(rule)(EMPTY_SPACE) === 0) return rule;
  const line = firingLine(rule, EMPTY_SPACE);
  return fail(
    line && line !== 'unmatched' ? line : section.heading,
    'A cell in state 0 amid others in state 0 must stay so, or all of empty space would change at once.',
  );
}

/** Settings under another heading show where the right one is misspelled or missing. */
function failWithoutDefinition(sections: readonly Section[], title: Line): never {
  for (const { heading, keyword, lines } of sections) {
    const meant = keywordFor(lines);
    if (!meant) continue;
    if (!['', '@RULE', '@NAMES', '@COLORS'].includes(keyword))
      fail(heading, `${quote(heading.text)} is not a section. The lines below it belong under ${meant}.`);
    fail(lines.find((line) => keywordFor([line])) ?? heading, `This line needs a line ${meant} above it.`);
  }
  return fail(title, 'The file has neither a @TABLE nor a @TREE.');
}

/** As in Golly, a line that is not understood here or among the colors is passed over. */
function readNames(lines: readonly Line[], states: number): (string | null)[] {
  const names = Array<string | null>(states).fill(null);
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)\s+(.+)/.exec(text) ?? [];
    if (Number(state) < states) names[Number(state)] = name.slice(0, LONGEST_STATE_NAME);
  }
  return names;
}

/** A line is a state and its red, green and blue, or two colors between which all states but 0 fade. */
function readColors(lines: readonly Line[], states: number): (number | null)[] {
  const colors = Array<number | null>(states).fill(null);
  for (const { text } of lines) {
    const numbers = (/^[\d\s,]*/.exec(text)?.[0].match(/\d+/g) ?? []).map(Number);
    const colorAt = (first: number): number =>
      numbers.slice(first, first + 3).reduce((color, channel) => (color << 8) | Math.min(channel, 255), 0);
    if (numbers.length >= 6) {
      for (let state = 1; state < states; state++)
        colors[state] = fade(colorAt(0), colorAt(3), state, states);
    } else if (numbers.length >= 4 && numbers[0] < states) {
      colors[numbers[0]] = colorAt(1);
    }
  }
  return colors;
}

/** 64 bits that tell one version of a text from another. The platform's digests are asynchronous. */
function fingerprint(text: string): string {
  let [a, b] = [1, 2];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ (a >>> 15) ^ text.charCodeAt(i), 0x21f0aaad);
    b = Math.imul(b ^ (b >>> 13) ^ a, 0x735a2d97);
  }
  return `${(a >>> 0).toString(36)}.${(b >>> 0).toString(36)}`;
}
