import {
  cellFixes,
  characterAt,
  contentOf,
  failAt,
  type Fix,
  isEmptyLine,
  limitEdits,
  type Line,
  linesOf,
  LOOKS_ADDED,
  LOOKS_DEAD,
  nameCharacter,
  placeOf,
  quote,
  replacing,
  type TextEdit,
} from '../text';
import { type Alphabet, endOfCells, isPlainlyNoRow } from './alphabet';

/** Refuses rows at their first character that is no cell. */
export function failOnStray(
  text: string,
  rows: readonly Line[],
  indent: string,
  alphabet: Alphabet,
  width: number,
): never {
  const strayIn = (row: Line): number =>
    endOfCells(text, Math.min(row.first, row.start + indent.length), alphabet);
  const row = rows.find((line) => !isEmptyLine(line) && strayIn(line) < line.end) ?? rows[0];
  const offset = strayIn(row);
  const stray = characterAt(text, offset);
  const content = contentOf(text, row);
  const asComment = replacing('Make this line a comment', row.first, row.first, '!');
  if (content.length > 3 && isPlainlyNoRow(content, alphabet, width) && stray !== '#')
    failAt(
      text,
      offset,
      `${quote(content)} is not a row of cells: it has the character ${nameCharacter(stray)}. A comment starts with "!".`,
      [asComment],
    );

  const fixes = [...everyRowFixes(text, rows, stray, alphabet), ...cellFixes(stray, offset, alphabet)];
  if (row === rows[0]) fixes.push(asComment);
  const { column } = placeOf(text, offset);
  failAt(
    text,
    offset,
    `Unexpected character ${nameCharacter(stray)} at column ${column}: ${describeUse(text, rows, alphabet)}.`,
    fixes,
  );
}

/** Names only the characters that the rows have. */
function describeUse(text: string, rows: readonly Line[], { dead, live }: Alphabet): string {
  const [hasDead, hasLive] = [dead, live].map((cell) =>
    rows.some(({ start, end }) => text.slice(start, end).includes(cell)),
  );
  const uses = [
    ...(hasDead ? [`${nameCharacter(dead)} for dead cells`] : []),
    ...(hasLive ? [`${nameCharacter(live)} for live ${hasDead ? 'ones' : 'cells'}`] : []),
  ];
  return uses.length > 0 ? `this grid uses ${uses.join(' and ')}` : 'it is neither a dead nor a live cell';
}

function everyRowFixes(text: string, rows: readonly Line[], stray: string, alphabet: Alphabet): Fix[] {
  const everywhere = (title: string, replacement: string): Fix[] => [
    { title, edits: editLines(text, rows, (row) => row.replaceAll(stray, replacement)) },
  ];
  if (stray === '…') return everywhere('Replace each "…" with three dots', '...');
  const contents = rows.map((row) => contentOf(text, row));
  if (stray === '#' && !contents.some((content) => content.includes(alphabet.live)))
    return [hashesAsCells(text)].filter(({ edits }) => edits.length > 0);
  const count = contents.reduce((sum, content) => sum + content.split(stray).length - 1, 0);
  if (count < 2) return [];
  if (LOOKS_ADDED.test(stray)) return everywhere(`Remove every ${nameCharacter(stray)}`, '');
  const cell = LOOKS_DEAD.test(stray) ? alphabet.dead : alphabet.live;
  return everywhere(`Replace every ${nameCharacter(stray)} with ${nameCharacter(cell)}`, cell);
}

/** For rows drawn with `#`, which are taken for comments when they start with a live cell. */
export function hashesAsCells(text: string): Fix {
  const rows = [...linesOf(text)].filter((line) => /^[#.O ]+$/.test(contentOf(text, line)));
  return {
    title: 'Replace "#" with "O" in every row',
    edits: editLines(text, rows, (row) => row.replaceAll('#', 'O')),
  };
}

export function editLines(
  text: string,
  lines: readonly Line[],
  change: (line: string) => string,
): TextEdit[] {
  const edits = lines.map(({ start, end }) => ({ start, end, text: change(text.slice(start, end)) }));
  return limitEdits(
    text,
    edits.filter((edit) => edit.text !== text.slice(edit.start, edit.end)),
  );
}
