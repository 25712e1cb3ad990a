import { containsPoint, type Point } from '../../base';
import {
  boundsOf,
  type Cells,
  cellsFromPoints,
  difference,
  exclusiveOr,
  isAlive,
  isEmpty,
} from '../../cells';
import type { Universe } from '../../pattern';
import {
  applyEdits,
  contentOf,
  editBoardLine,
  firstDataLine,
  forEachRun,
  isStroke,
  type Line,
  type PatternDocument,
  type Rewritten,
  TextEditor,
} from '../text';
import { blockLinesOf, type BlockRow, MAX_ROW_LENGTH, readLife105, scanLife105 } from './life105';
import { pointLinesOf, readLife106, scanLife106 } from './life106';
import { generationLine, LIFE_LABEL, type Notes, ruleLine } from './notes';

export function rewriteLife105(document: PatternDocument, next: Universe): Rewritten {
  const { text, pattern } = document;
  const { notes, rows, blockLines, live } = scanLife105(text);
  const editor = new TextEditor(text);
  const top = Math.min(blockLines.at(0)?.start ?? text.length, rows.at(0)?.line.start ?? text.length);
  keepFormat(editor, '#Life 1.05');
  editNotes(editor, notes, top, pattern, next);
  const changed = exclusiveOr(pattern.cells.occupied, next.cells.occupied);
  if (isStroke(document, next, changed)) {
    const indent = text.slice(rows[0].line.start, rows[0].line.first);
    const added = blockLinesOf(editRows(editor, rows, changed, next.cells.occupied, live), live);
    editor.insertLines(
      text.length,
      added.map((line) => indent + line),
    );
  } else if (!isEmpty(changed) || document.losses.length > 0) {
    [...blockLines, ...rows.map(({ line }) => line)].forEach((line) => editor.removeLine(line));
    editor.insertLines(top, blockLinesOf(next.cells.occupied, live));
  }
  const edits = editor.finish();
  return { edits, document: readLife105(applyEdits(text, edits), next.cells) };
}

/** Dead cells lose their lines, and new ones are added at the end. */
export function rewriteLife106(document: PatternDocument, next: Universe): Rewritten {
  const { text, pattern } = document;
  const editor = new TextEditor(text);
  const died = difference(pattern.cells.occupied, next.cells.occupied);
  const box = boundsOf(died);
  const removeIfDead = (point: Point, line: Line): void => {
    const mayBeDead = document.losses.length > 0 || (box && containsPoint(box, point));
    if (mayBeDead && !isAlive(next.cells.occupied, point.x, point.y)) editor.removeLine(line);
  };
  keepFormat(editor, '#Life 1.06');
  const notes = scanLife106(text, box || document.losses.length > 0 ? removeIfDead : undefined);
  editNotes(editor, notes, firstDataLine(text)?.start ?? text.length, pattern, next);
  editor.insertLines(text.length, pointLinesOf(difference(next.cells.occupied, pattern.cells.occupied)));
  const edits = editor.finish();
  return { edits, document: readLife106(applyEdits(text, edits), next.cells) };
}

/** A file that was recognized by its cells alone may not be once they change. */
function keepFormat(editor: TextEditor, label: string): void {
  if (!LIFE_LABEL.test(editor.text)) editor.prependLine(label);
}

function editNotes(editor: TextEditor, notes: Notes, top: number, before: Universe, next: Universe): void {
  if (before.generation !== next.generation) editor.setLine(notes.generationLines, generationLine(next), top);
  if (ruleLine(before) !== ruleLine(next)) editor.setLine(notes.ruleLines, ruleLine(next), top);
  editBoardLine(editor, next, '#D', top);
}

/** Changes the cells that lie on a row of some block, and returns the new cells that lie on none. */
function editRows(
  editor: TextEditor,
  rows: readonly BlockRow[],
  changed: Cells,
  cells: Cells,
  live: string,
): Cells {
  const changes = new Map<number, { xs: number[]; rows: BlockRow[] }>();
  forEachRun(changed, (x, y, length) => {
    const change = changes.get(y) ?? { xs: [], rows: [] };
    for (let i = 0; i < length; i++) change.xs.push(x + i);
    changes.set(y, change);
  });
  for (const row of rows) changes.get(row.y)?.rows.push(row);
  const homeless: Point[] = [];
  for (const [y, change] of changes) {
    const contents = change.rows.map(({ line }) => contentOf(editor.text, line));
    const put = (i: number, x: number, character: string): void => {
      const column = x - change.rows[i].x;
      contents[i] =
        contents[i].slice(0, column).padEnd(column, '.') + character + contents[i].slice(column + 1);
    };
    for (const x of change.xs) {
      const spelling = change.rows.flatMap((row, i) =>
        x >= row.x && x < row.x + contents[i].length ? [i] : [],
      );
      const home = spelling.at(0) ?? change.rows.findIndex((row) => x >= row.x && x < row.x + MAX_ROW_LENGTH);
      if (!isAlive(cells, x, y)) spelling.forEach((i) => put(i, x, '.'));
      else if (home >= 0) put(home, x, live);
      else homeless.push({ x, y });
    }
    change.rows.forEach(({ line }, i) => editor.replace(line.first, line.end, contents[i]));
  }
  return cellsFromPoints(homeless);
}
