/* Finds the scripts among comments, and remembers where each word stands so that it alone can be replaced. */

interface Word {
  readonly text: string;
  /** An index into the comments. */
  readonly line: number;
  readonly start: number;
}

/** A keyword, a number or a whole string, which starts with its quote and lacks the closing one. */
export interface Term {
  readonly text: string;
  readonly words: readonly Word[];
}

/** What stands between `[[` and `]]`. */
export interface Block {
  readonly opening: Word;
  readonly terms: readonly Term[];
  readonly last: Word;
}

/** The lines that take the place of a comment, by its index. */
export type CommentChanges = ReadonlyMap<number, readonly string[]>;

/** A block that is never closed ends with its line, so that it cannot swallow the notes below it. */
export function blocksIn(comments: readonly string[]): Block[] {
  const first = comments.findIndex((comment) => comment.includes('[['));
  if (first < 0) return [];
  const words = comments
    .slice(first)
    .flatMap((comment, i) =>
      Array.from(comment.matchAll(/\S+/g), ({ 0: text, index }) => ({ text, line: first + i, start: index })),
    );
  const lastClosing = words.findLastIndex(({ text }) => text === ']]');
  const lastQuote = words.findLastIndex(({ text }) => text.endsWith('"'));
  const blocks: Block[] = [];
  for (let at = 0; at < words.length;) {
    const opening = words[at++];
    if (opening.text !== '[[') continue;
    const goesOn = (): boolean => at <= lastClosing || words.at(at)?.line === opening.line;
    const terms: Term[] = [];
    while (goesOn()) {
      const start = at;
      const { text } = words[at++];
      if (text === ']]') break;
      const isString = text.startsWith('"') && start <= lastQuote;
      const isOpen = (): boolean => !words[at - 1].text.endsWith('"') || (at === start + 1 && text === '"');
      while (isString && at <= lastQuote && isOpen()) at++;
      const own = words.slice(start, at);
      const joined = own.map((word) => word.text).join(' ');
      if (text !== '[[') terms.push({ text: isString ? joined.slice(0, -1) : joined, words: own });
    }
    blocks.push({ opening, terms, last: words[at - 1] });
  }
  return blocks;
}

/** Each comment without its scripts, or null where it is nothing else. */
export function proseOf(comments: readonly string[]): (string | null)[] {
  const prose: (string | null)[] = [...comments];
  for (const { opening, last } of blocksIn(comments).reverse()) {
    for (let line = opening.line; line <= last.line; line++) {
      const text = prose[line] ?? '';
      const before = line === opening.line ? text.slice(0, opening.start) : '';
      const after = line === last.line ? text.slice(last.start + last.text.length).trimStart() : '';
      prose[line] = (before + after).trimEnd() || null;
    }
  }
  return prose;
}

/** Replaces terms, or removes those that map to nothing. A line with nothing left goes too. */
export function replaceTerms(comments: readonly string[], texts: ReadonlyMap<Term, string>): CommentChanges {
  const replacements = [...texts]
    .flatMap(([{ words }, text]) => words.map((word, i) => ({ word, text: i === 0 ? text : '' })))
    .sort((a, b) => b.word.start - a.word.start);
  const lines = new Map<number, string>();
  for (const { word, text } of replacements) {
    const line = lines.get(word.line) ?? comments[word.line];
    const before = line.slice(0, word.start);
    lines.set(
      word.line,
      (text ? before + text : before.trimEnd()) + line.slice(word.start + word.text.length),
    );
  }
  return new Map(
    Array.from(lines, ([index, line]) => [index, /^\s*(\[\[\s+\]\])?$/.test(line) ? [] : [line]]),
  );
}

export function withChanges(comments: readonly string[], changes: CommentChanges): string[] {
  return comments.flatMap((comment, index) => changes.get(index) ?? [comment]);
}

/** A decimal or a fraction. NaN if it is neither. */
export function numberIn(text: string): number {
  const [, above, below = '1'] = /^([-+]?[\d.]+)(?:\/([-+]?[\d.]+))?$/.exec(text) ?? [];
  const value = Number(above) / Number(below);
  return Number.isFinite(value) ? value : NaN;
}

export function spellNumber(value: number): string {
  return String(Number(value.toFixed(6)));
}
