import { formatCount, RefusalError } from '../../base';
import type { TreeRule } from '../rule';

/** A line of a rule file, trimmed. The first is number 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** A heading such as `@TABLE`, and the lines under it that are neither blank nor comments. */
export interface Section {
  readonly heading: Line;
  readonly keyword: string;
  readonly lines: readonly Line[];
}

/** What a `@TABLE` or a `@TREE` comes to. */
export type DecisionTree = Pick<TreeRule, 'states' | 'neighborhood' | 'inputs' | 'nodes' | 'start'>;

export const MAX_TREE_ENTRIES = 2 ** 24;
export const TREE_TOO_LARGE = `The rule's decision tree would pass the limit of ${formatCount(MAX_TREE_ENTRIES)} entries.`;

export function fail(line: Line, message: string): never {
  throw new RefusalError(message, line.number);
}

export function quote(word: string): string {
  return `"${word.length > 40 ? `${word.slice(0, 40)}…` : word}"`;
}

export function sectionsOf(source: string): Section[] {
  const sections: (Section & { lines: Line[] })[] = [];
  source.split(/\r\n?|\n/).forEach((untrimmed, index) => {
    const line = { number: index + 1, text: untrimmed.trim() };
    const keyword = /^@[A-Z]+/i.exec(line.text)?.[0].toUpperCase();
    if (keyword) sections.push({ heading: line, keyword, lines: [] });
    else if (line.text !== '' && !line.text.startsWith('#')) sections.at(-1)?.lines.push(line);
  });
  return sections;
}

export function withoutComment({ text }: Line): string {
  return text.split('#', 1)[0].trimEnd();
}

export function readNumber(line: Line, word: string, what: string, least: number, most: number): number {
  if (/^\d+$/.test(word) && Number(word) >= least && Number(word) <= most) return Number(word);
  return fail(line, `${what} goes from ${least} to ${formatCount(most)}, and cannot be ${quote(word)}.`);
}
