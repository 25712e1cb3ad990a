import { enclose, modulo, type Point, type Rect } from '../base';
import { type Boundary, openAxis } from './boundary';
import type { Rule } from './rule';

/** Where cells are: a board, and what happens at its edge. */
export interface Space {
  readonly boundary: Boundary;
  /**
   * The rectangle that a plaintext file spells out, or a bounded grid, or else the live cells' box
   * (0×0 if there are none). It is in the cells' own coordinates and may lie anywhere.
   */
  readonly board: Rect;
}

/** All that decides how cells evolve. */
export interface World extends Space {
  readonly rule: Rule;
}

/** Where cells may live, among those that `wanted` covers: the board, stretched along any endless axis. */
export function habitableArea({ boundary, board }: World, wanted: Rect | null): Rect {
  const grown = enclose(board, wanted);
  if (boundary.kind === 'infinite') return grown;
  if (openAxis(boundary) === 'x') return { ...board, x: grown.x, width: grown.width };
  if (openAxis(boundary) === 'y') return { ...board, y: grown.y, height: grown.height };
  return board;
}

/**
 * The cell that a point stands for: itself where life is allowed, the cell that it is joined to where it
 * lies one step beyond an edge, and null where it is always dead.
 */
export function wrapPoint({ boundary, board }: Space, point: Point): Point | null {
  if (boundary.kind === 'infinite') return point;
  const { width, height } = board;
  const open = openAxis(boundary);
  let x = point.x - board.x;
  let y = point.y - board.y;
  // -1 before the board, 1 after it.
  const pastX = open === 'x' ? 0 : Number(x >= width) - Number(x < 0);
  const pastY = open === 'y' ? 0 : Number(y >= height) - Number(y < 0);
  if (pastX === 0 && pastY === 0) return point;
  if (boundary.kind === 'finite') return null;

  if (boundary.kind === 'toroidal' || boundary.kind === 'klein') {
    const mirrored = boundary.kind === 'klein' ? boundary.mirrored : null;
    const by = boundary.shift?.by ?? 0;
    // A Klein bottle shifts and then mirrors. That is what bgolly does, though Golly's help shows the reverse.
    if (pastY !== 0 && mirrored === 'x') x = width - 1 - (x + by);
    else if (pastX !== 0 && mirrored === 'y') y = height - 1 - (y + by);
    else if (!mirrored && boundary.shift?.axis === 'x') x += pastY * by;
    else if (!mirrored) y += pastX * by;
  } else if (pastX !== 0 && pastY !== 0) {
    [x, y] = [x - pastX, y - pastY];
  } else if (boundary.kind === 'sphere') {
    [x, y] = [y - pastY, x - pastX];
  } else if (pastX !== 0) {
    y = height - 1 - y;
  } else {
    x = width - 1 - x;
  }
  if ((open !== 'x' && width === 0) || (open !== 'y' && height === 0)) return null;
  return {
    x: open === 'x' ? point.x : board.x + modulo(x, width),
    y: open === 'y' ? point.y : board.y + modulo(y, height),
  };
}
