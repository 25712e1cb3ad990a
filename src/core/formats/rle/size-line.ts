import type { Size } from '../../base';
import { contentOf, failAt, type Line, problemAt, quote, readRule } from '../text';
import type { Header } from './header';

/** A stretch of text, and what it says. */
export interface Value {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The `x = …, y = …, rule = …` line. */
export interface SizeLine extends Size {
  readonly x: Value;
  readonly y: Value;
  readonly rule?: Value;
  /** Just past its last value. */
  readonly end: number;
}

/** A blank, and then a comment or cells that a chat has joined to the header. A rule may have blanks too. */
const AFTER_HEADER = /\s(?:#|[\d\s]*(?:[$!]|[bo.A-R][\dbo.A-Xp-y\s]*[$!]|[\db]*o[\dbo\s]*$))/;
export const SIZE_LINE = /^[xy]\s*=/i;

export function readSizeLine(text: string, line: Line, header: Header): SizeLine {
  const content = contentOf(text, line);
  // Cells may follow on the same line, and a comment after those.
  const head = content.slice(0, Math.min(1000, `${content}!`.search(/[$!#]/)));
  // The padding of a MAP rule makes no key.
  const keys = [...head.matchAll(/(?<![\w+/]|=\s*)([a-z]+)\s*=\s*/gi)];
  const values = new Map<string, Value>();
  let end = line.first;
  keys.forEach((key, i) => {
    const from = key.index + key[0].length;
    const firstWord = `${content} `.slice(from).search(/\s/);
    const rest =
      i + 1 < keys.length
        ? head.slice(from, keys[i + 1].index)
        : content.slice(from, from + firstWord + 1000);
    const stop = i + 1 < keys.length ? -1 : rest.search(AFTER_HEADER);
    const value = (stop < 0 ? rest : rest.slice(0, stop)).replace(/(?<![\s,;])[\s,;]+$/, '');
    const start = line.first + from;
    end = start + value.length;
    const name = key[1].toLowerCase().replace(/^rules$/, 'rule');
    if (values.has(name)) failAt(text, line.first + key.index, `The header gives ${quote(name)} twice.`);
    if (!['x', 'y', 'rule'].includes(name) && header.notices.length < 3)
      header.notices.push(
        problemAt(
          text,
          line.first + key.index,
          `The header's ${quote(key[1])} is not known, and is ignored.`,
        ),
      );
    values.set(name, { start, end, text: value });
  });
  const length = (key: string, meaning: string): Value => {
    const value =
      values.get(key) ??
      failAt(text, line.first, `The header gives no ${meaning}. It should read like "x = 3, y = 3".`);
    if (!/^-?\d+$/.test(value.text))
      failAt(text, value.start, `The header's ${meaning} ${quote(value.text)} is not a whole number.`);
    return value;
  };
  const [x, y, rule] = [length('x', 'width'), length('y', 'height'), values.get('rule')];
  if (rule?.text) header.stated = readRule(text, rule.start, rule.text, header.stated);
  return { x, y, rule, end, width: Number(x.text), height: Number(y.text) };
}
