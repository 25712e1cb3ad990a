import { areaOf, type Rect, refusing, sameRect } from '../../base';
import { type Cells, crop, exclusiveOr, forEachTile, TILE_SIZE } from '../../cells';
import { sameUniverse, type Universe } from '../../pattern';
import { INFINITE, sameBoundary } from '../../rule';
import {
  applyEdits,
  contentOf,
  isEmptyLine,
  type PatternDocument,
  type Rewritten,
  TextEditor,
} from '../text';
import { type Alphabet, STANDARD } from './alphabet';
import { type FieldKey, type Fields, readFields } from './fields';
import { HASH_ROW, type Layout, rowLength, scanPlaintext, type Spelling } from './layout';
import { readPlaintext, spelledRect, toStandard } from './read';
import { fieldLines, needsSuffix, plaintextComments, requireSpellable, spellRows } from './write';

/** A text that names no boundary gets one only if `stateBoundary` is true, or no setting could give it. */
export function rewritePlaintext(
  document: PatternDocument,
  next: Universe,
  stateBoundary: boolean,
): Rewritten {
  const follows = !document.declaresBoundary && !stateBoundary && !needsSuffix(next);
  const universe = follows ? { ...next, boundary: INFINITE } : next;
  const isSame = (document.declaresBoundary || follows) && sameUniverse(document.pattern, universe);
  return isSame ? { edits: [], document } : respell(document, universe, !follows);
}

export function addPlaintextComments(editor: TextEditor, comments: readonly string[]): void {
  const { text } = editor;
  const layout = scanPlaintext(text);
  editor.insertLines(layout.rows.at(0)?.start ?? text.length, plaintextComments(comments));
  if (layout.comments.length === 0 && needsBareTop(layout))
    for (const edit of toStandard(text, layout).edits) editor.replace(edit.start, edit.end, edit.text);
}

/** Spells the changed rows in the file's own characters, or all rows in `.` and `O` if those would misread. */
function respell(document: PatternDocument, next: Universe, stateBoundary: boolean): Rewritten {
  const { text, pattern } = document;
  const layout = scanPlaintext(text);
  const fields = readFields(text, layout.comments);
  const from = spelledRect(layout, fields);
  if (!sameRect(next.board, from)) requireSpellable(next, areaOf(from));
  const changed =
    document.losses.length > 0 ? null : exclusiveOr(pattern.cells.occupied, next.cells.occupied);
  const to = areaOf(next.board) === 0 ? { ...next.board, width: 0, height: 0 } : next.board;

  const attempt = (target: Spelling, rows: Cells | null): Attempt => {
    const editor = new TextEditor(text);
    if (!rows) markComments(editor, layout);
    editFields(editor, layout, fields, pattern, next, stateBoundary);
    editRows(editor, layout, from, to, next.cells.occupied, rows && changedRows(rows, to), target);
    const edits = editor.finish();
    return { edits, text: applyEdits(text, edits) };
  };
  const finish = ({ edits, text: edited }: Attempt, found: Layout): Rewritten => ({
    edits,
    document: readPlaintext(edited, found, next.cells),
  });

  const own = attempt(layout, changed);
  const found = refusing(() => scanPlaintext(own.text));
  if (
    !('ok' in found) &&
    readsAsMeant(own.text, found, layout, to) &&
    !(found.comments.length > layout.comments.length && needsBareTop(layout))
  )
    return finish(own, found);
  const standard = attempt({ alphabet: STANDARD, indent: '', separator: '' }, null);
  return finish(standard, scanPlaintext(standard.text));
}

interface Attempt {
  readonly edits: Rewritten['edits'];
  readonly text: string;
}

/** Golly reads `*` and `o` as live only where no `!` line comes first. Below one, a live cell is `O`. */
function needsBareTop({ alphabet, separator }: Spelling): boolean {
  return alphabet.live !== STANDARD.live || separator !== '';
}

/** Gives a `!` to each comment that could be taken for a row. */
function markComments(editor: TextEditor, { comments, unmarked }: Layout): void {
  for (const { first } of unmarked) editor.replace(first, first, '!');
  for (const line of comments) {
    const content = contentOf(editor.text, line);
    if (content.startsWith('#') && HASH_ROW.test(content)) editor.replace(line.first, line.first + 1, '!');
  }
}

/** Rows that have lost one of their two characters may be read in another alphabet, which can swap them. */
function readsAsMeant(
  text: string,
  found: Layout,
  { alphabet: meant, separator }: Spelling,
  board: Rect,
): boolean {
  if (found.separator !== separator) return false;
  if (found.width !== board.width || found.rows.length !== board.height) return false;
  if (meant.dead === ' ' && found.indent !== '') return false;
  if (found.alphabet.live === meant.live)
    return (
      (found.alphabet.dead === ' ') === (meant.dead === ' ') ||
      found.rows.every((row) => row.first === row.start)
    );
  return (
    found.alphabet.dead === meant.dead &&
    found.rows.every((row) => !text.slice(row.start, row.end).includes(meant.live))
  );
}

function editFields(
  editor: TextEditor,
  layout: Layout,
  fields: Fields,
  before: Universe,
  next: Universe,
  stateBoundary: boolean,
): void {
  const [old, wanted] = [fieldLines(before), fieldLines(next)];
  const top = layout.rows.at(0)?.start ?? editor.text.length;
  const set = (key: FieldKey, line: string | null): void => editor.setLine(fields.lines[key], line, top);
  const isSameGrid = sameBoundary(before.boundary, next.boundary) && sameRect(before.board, next.board);
  const restatesRule = old.rule !== wanted.rule || (Boolean(fields.stated?.space) && !isSameGrid);
  if (restatesRule) set('rule', wanted.rule);
  const hasSuffix = restatesRule ? needsSuffix(next) : Boolean(fields.stated?.space);
  if (hasSuffix && restatesRule) set('boundary', null);
  if (!hasSuffix && stateBoundary && fields.boundary !== next.boundary.kind)
    set('boundary', `!Boundary: ${next.boundary.kind}`);
  for (const key of ['generation', 'position'] as const) if (old[key] !== wanted[key]) set(key, wanted[key]);
}

function changedRows(changed: Cells, board: Rect): Set<number> {
  const rows = new Set<number>();
  forEachTile(crop(changed, board), (_, top, words) =>
    words.forEach((word, y) => word !== 0 && rows.add(top + y)),
  );
  return rows;
}

/** Takes the rows from spelling `from` to spelling `to`. With `changed` null, all are spelled afresh. */
function editRows(
  editor: TextEditor,
  layout: Layout,
  from: Rect,
  to: Rect,
  cells: Cells,
  changed: Set<number> | null,
  { alphabet, indent, separator }: Spelling,
): void {
  const { rows } = layout;
  const spell = rowSpeller(cells, to, alphabet);
  const lineOf = (row: string): string => indent + (separator ? [...row].join(separator) : row);
  const spellAll = (top: number, bottom: number): string[] =>
    Array.from({ length: Math.max(0, bottom - top) }, (_, i) => lineOf(spell(top + i)));
  const [top, bottom] = [Math.max(from.y, to.y), Math.min(from.y + from.height, to.y + to.height)];
  const start = rows.at(0)?.start ?? editor.text.length;
  editor.insertLines(start, spellAll(to.y, top < bottom ? top : to.y + to.height));

  const isRagged = rows.some((row) => rowLength(layout, row) < from.width);
  const shift = from.x - to.x;
  // Some row must reach the board's right edge: a new one, or else the longest that stays.
  const kept = top < bottom ? rows.slice(top - from.y, bottom - from.y) : [];
  const longest =
    kept.length === to.height
      ? kept.reduce<(typeof rows)[number] | null>(
          (best, row) => (best && rowLength(layout, best) >= rowLength(layout, row) ? best : row),
          null,
        )
      : null;
  rows.forEach((row, i) => {
    const y = from.y + i;
    if (y < top || y >= bottom) {
      const comment = editor.text.slice(row.end, row.next).search(/[!#]/);
      return comment < 0 ? editor.removeLine(row) : editor.replace(row.start, row.end + comment, '');
    }
    const old = rowLength(layout, row);
    const isEdge = y === to.y || y === to.y + to.height - 1;
    const least = isEmptyLine(row) ? Number(isEdge) : Math.min(to.width, Math.max(1, old + shift));
    const length = !isRagged || row === longest ? to.width : least;
    if (changed && !changed.has(y) && length === old && (shift === 0 || old === 0)) return;
    const full = spell(y);
    const spelled = full.slice(0, Math.max(length, full.lastIndexOf(alphabet.live) + 1));
    editor.replace(row.start, row.end, spelled && lineOf(spelled));
  });
  if (top < bottom) editor.insertLines(rows[rows.length - 1].next, spellAll(bottom, to.y + to.height));
}

/** Spells rows a band of tiles at a time, which suits asking for them from the top down. */
function rowSpeller(cells: Cells, board: Rect, alphabet: Alphabet): (y: number) => string {
  let top = 0;
  let band: string[] = [];
  return (y) => {
    if (y < top || y >= top + band.length) {
      top = y;
      band = spellRows(
        cells,
        { ...board, y, height: Math.min(TILE_SIZE, board.y + board.height - y) },
        alphabet,
      );
    }
    return band[y - top];
  };
}
