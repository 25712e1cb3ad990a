import { EMPTY_RECT, type Point, sameRect, type Size } from '../../base';
import { boundsOf, type Cells, differingCells, isEmpty } from '../../cells';
import type { Universe } from '../../pattern';
import { formatRuleSpec } from '../../rule';
import {
  applyEdits,
  boardComments,
  contentOf,
  editBoardLine,
  forEachStateRun,
  hashComments,
  isBlank,
  isStroke,
  joinLines,
  type Line,
  type PatternDocument,
  type Rewritten,
  TextEditor,
} from '../text';
import { findSizeLine } from './detect';
import { cornerOf, type Header, readHeader } from './header';
import { headerSizeOf, readRle } from './read';
import { LINE_LENGTH, RunWriter } from './run-writer';
import { outlineBody } from './scanner';
import { changedStretches, type Stretch } from './splice';
import { placeLine, requireEncodable, sizeLine } from './write';

export function rewriteRle(document: PatternDocument, next: Universe): Rewritten {
  const { text, pattern } = document;
  requireEncodable(next.cells.occupied);
  const header = readHeader(text, findSizeLine(text));
  const editor = new TextEditor(text);
  const changed = differingCells(pattern.cells, next.cells);
  const keepsBody = isEmpty(changed) && document.losses.length === 0;
  const [old, box] = [cornerOf(header), boundsOf(next.cells.occupied) ?? EMPTY_RECT];
  const splices = isStroke(document, next, changed);
  const grown = { x: Math.min(old.x, box.x), y: Math.min(old.y, box.y) };
  const corner = keepsBody ? old : splices ? grown : box;
  // The program that gave its whole board as the size will look for it there again.
  const sizesBoard =
    boardComments(next).length > 0 &&
    sameRect(pattern.board, { ...old, width: header.size?.width ?? 0, height: header.size?.height ?? 0 }) &&
    sameRect(next.board, { ...next.board, x: corner.x, y: corner.y });
  const size = sizesBoard
    ? next.board
    : keepsBody && header.size
      ? header.size
      : headerSizeOf(next.cells.occupied, corner);

  const place = placeLine(next, corner, size);
  const isPlaced = header.position && corner.x === old.x && corner.y === old.y;
  const readsInGolly = header.placeLines.length === 1 && text.startsWith('#CXRLE', editor.top);
  if (!(isPlaced && next.generation === pattern.generation && (keepsBody || readsInGolly))) {
    const inPlace = text.startsWith('#CXRLE', editor.top);
    if (!inPlace) header.placeLines.forEach((line) => editor.removeLine(line));
    editor.setLine(inPlace ? header.placeLines : [], place, editor.top);
  }
  const restatesRule = formatRuleSpec(pattern) !== formatRuleSpec(next) || document.losses.length > 0;
  editBoardLine(editor, next, '#C', header.start);
  editSizeLine(editor, header, next, size, restatesRule);
  if (!keepsBody) editBody(editor, header, next, corner, splices ? changed : null);
  const edits = editor.finish();
  const read = readRle(applyEdits(text, edits), keepsBody ? undefined : next.cells);
  return { edits, document: { ...read, pattern: { ...read.pattern, cells: next.cells } } };
}

function editSizeLine(
  editor: TextEditor,
  header: Header,
  next: Universe,
  size: Size,
  restatesRule: boolean,
): void {
  const line = header.size;
  if (restatesRule || !line) header.ruleLines.forEach((ruleLine) => editor.removeLine(ruleLine));
  if (!line) return editor.insertLines(header.start, [sizeLine(next, size)]);
  if (size.width !== line.width) editor.replace(line.x.start, line.x.end, String(size.width));
  if (size.height !== line.height) editor.replace(line.y.start, line.y.end, String(size.height));
  if (!restatesRule) return;
  if (line.rule) editor.replace(line.rule.start, line.rule.end, formatRuleSpec(next));
  else editor.replace(line.end, line.end, `, rule = ${formatRuleSpec(next)}`);
}

/** Splices in the `changed` cells, or with null spells the whole body again. */
function editBody(
  editor: TextEditor,
  header: Header,
  { cells, rule }: Universe,
  corner: Point,
  changed: Cells | null,
): void {
  const { text, lineEnd } = editor;
  const body = outlineBody(text, header.bodyStart);
  const isClosed = body.end < text.length;
  let end = body.end;
  while (!isClosed && end > header.bodyStart && isBlank(text.charCodeAt(end - 1))) end--;
  const whole: Stretch = { start: header.bodyStart, end, from: corner, to: null, runs: [] };
  const stretches = changed ? changedStretches(text, header, end, changed, cells, corner) : [whole];
  const usesStates = /^[\d\s$]*(?:\.|[p-y]?[A-X])/.test(text.slice(header.bodyStart, header.bodyStart + 200));
  const lettersStates = changed ? usesStates || cells.planes.length > 0 : rule.states > 2;
  const unvisited = body.comments.toReversed();

  let previous = { end: -1, column: 0 };
  stretches.forEach((stretch, i) => {
    const before = lengthBefore(text, stretch.start);
    const sharesLine = stretch.start - before <= previous.end;
    const column = sharesLine ? previous.column + stretch.start - previous.end : before;
    const comments = takeComments(text, unvisited, stretch);
    const needsOwnLine = comments.length > 0 || header.bodyStart === text.length;
    const kept = needsOwnLine ? (column > 0 ? lineEnd : '') + joinLines(comments, lineEnd) : '';
    // A file keeps its long lines and its line breaks, and its rows on lines of their own.
    const old = changed && !needsOwnLine ? text.slice(stretch.start, stretch.end) : '';
    const isLong =
      changed && stretch.runs.length < LINE_LENGTH && isInLongLine(text, stretch.start, body.end);
    const writer = new RunWriter(corner, {
      lettersStates,
      lineEnd,
      from: stretch.from,
      breaksRows: old.includes('$') && !/\$(?![\r\n])/.test(old),
      column: needsOwnLine ? 0 : isLong && !old.includes(lineEnd) ? -Infinity : column,
    });
    if (changed) stretch.runs.forEach(({ x, y, length, state }) => writer.addRun(x, y, length, state));
    else forEachStateRun(cells, (x, y, length, state) => writer.addRun(x, y, length, state));
    if (stretch.to) writer.moveTo(stretch.to.x, stretch.to.y);
    else if (!isClosed) writer.addToken('!');
    const owesBreak = stretch.to && old.includes(lineEnd) && !writer.text().includes(lineEnd);
    const nextStart = stretches.at(i + 1)?.start ?? body.end + 1;
    writer.makeRoom(owesBreak ? LINE_LENGTH : lengthAfter(text, stretch.end, nextStart));
    editor.replace(stretch.start, stretch.end, kept + writer.text());
    previous = { end: stretch.end, column: writer.column };
  });
}

/** The comments within a stretch. `unvisited` has the first last, and loses all that come before its end. */
function takeComments(text: string, unvisited: Line[], { start, end }: Stretch): string[] {
  const comments: string[] = [];
  for (let line = unvisited.at(-1); line && line.start < end; line = unvisited.at(-1)) {
    if (line.start >= start) comments.push(contentOf(text, line));
    unvisited.pop();
  }
  return comments;
}

/** How much of its line comes before an offset. The search is cut short, as a line may be megabytes long. */
function lengthBefore(text: string, offset: number): number {
  let length = 0;
  while (length <= LINE_LENGTH && length < offset && !'\r\n'.includes(text[offset - length - 1])) length++;
  return length;
}

function lengthAfter(text: string, offset: number, limit: number): number {
  let length = 0;
  while (
    length <= LINE_LENGTH &&
    offset + length < Math.min(limit, text.length) &&
    !'\r\n'.includes(text[offset + length])
  )
    length++;
  return length;
}

function isInLongLine(text: string, offset: number, bodyEnd: number): boolean {
  return lengthBefore(text, offset) + lengthAfter(text, offset, bodyEnd + 1) > LINE_LENGTH;
}

export function addRleComments(editor: TextEditor, comments: readonly string[]): void {
  editor.insertLines(readHeader(editor.text, findSizeLine(editor.text)).start, hashComments(null, comments));
}
