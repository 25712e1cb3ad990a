/* Where a board lies and how large it is. On an infinite plane only plaintext spells out its board:
 * the other formats note it in a comment line. */
import { areaOf, EMPTY_RECT, formatCount, type Rect, sameRect } from '../../base';
import { boundsOf, populationOf, translateField } from '../../cells';
import { type Universe, withBoardAroundCells, withCellsConfined } from '../../pattern';
import { openAxis } from '../../rule';
import { lineAt } from './lines';
import type { TextEditor } from './text-editor';

const BOARD = String.raw`Board: (\d{1,16})x(\d{1,16}) at (-?\d{1,16}),(-?\d{1,16})`;
const BOARD_COMMENT = new RegExp(`^${BOARD}$`);
const BOARD_LINE = new RegExp(String.raw`^[\t \uFEFF]*(?:#[CcD]?|!)?[\t ]?${BOARD}[\t ]*$`, 'gm');

/** Whether the board is more than the live cells' box. */
export function hasMargins({ board, cells }: Universe): boolean {
  return areaOf(board) > 0 && isExact(board) && !sameRect(board, boundsOf(cells.occupied) ?? EMPTY_RECT);
}

export function withoutMargins<T extends Universe>(universe: T): T {
  if (universe.boundary.kind !== 'infinite') return universe;
  return { ...universe, board: boundsOf(universe.cells.occupied) ?? EMPTY_RECT };
}

/** The comment that notes the board, or none where the cells or the rule's grid already give it. */
export function boardComments(universe: Universe): string[] {
  if (universe.boundary.kind !== 'infinite' || !hasMargins(universe)) return [];
  const { x, y, width, height } = universe.board;
  return [`Board: ${width}x${height} at ${x},${y}`];
}

/** Parts the board that comments note from the comments that are only words. */
export function takeBoard(all: readonly string[]): { board: Rect | null; comments: string[] } {
  let board: Rect | null = null;
  const comments: string[] = [];
  for (const comment of all) {
    const noted = boardIn(BOARD_COMMENT.exec(comment));
    if (noted) board ??= noted;
    else comments.push(comment);
  }
  return { board, comments };
}

/** Makes the text's board line true of `next`. A new one goes at `offset`. */
export function editBoardLine(editor: TextEditor, next: Universe, marker: string, offset: number): void {
  const { text } = editor;
  const matches = text.includes('Board: ') ? [...text.matchAll(BOARD_LINE)].filter(boardIn) : [];
  const comment = boardComments(next).at(0);
  editor.setLine(
    matches.map(({ index }) => lineAt(text, index)),
    comment ? `${marker} ${comment}` : null,
    offset,
  );
}

function boardIn(match: RegExpExecArray | null): Rect | null {
  if (!match) return null;
  const [width, height, x, y] = match.slice(1).map(Number);
  const board = { x, y, width, height };
  return isExact(board) ? board : null;
}

function isExact({ x, y, width, height }: Rect): boolean {
  return [x, y, width, height, x + width, y + height].every(Number.isSafeInteger);
}

/** Grows the board around the cells where it can, and leaves out those that a bounded one cannot hold. */
export function confine<T extends Universe>(source: T): { universe: T; losses: string[] } {
  const universe = withBoardAroundCells(withCellsConfined(source));
  const count = populationOf(source.cells.occupied) - populationOf(universe.cells.occupied);
  const subject =
    count === 1n
      ? '1 live cell lies beyond the grid and is'
      : `${formatCount(count)} live cells lie beyond the grid and are`;
  return { universe, losses: count === 0n ? [] : [`${subject} left out.`] };
}

/** Moves a bounded board, with its cells, to where a grid suffix puts it. */
export function centerBoard<T extends Universe>(universe: T): T {
  const { board, boundary } = universe;
  if (boundary.kind === 'infinite') return universe;
  const x = openAxis(boundary) === 'x' ? board.x : 0 - Math.floor(board.width / 2);
  const y = openAxis(boundary) === 'y' ? board.y : 0 - Math.floor(board.height / 2);
  return {
    ...universe,
    board: { ...board, x, y },
    cells: translateField(universe.cells, x - board.x, y - board.y),
  };
}
