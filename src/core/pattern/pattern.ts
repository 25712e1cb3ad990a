import { containsRect, enclose, type Rect, sameRect } from '../base';
import { boundsOf, cropField, type Field, sameField } from '../cells';
import { type Boundary, openAxis, type Rule, sameBoundary } from '../rule';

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

/** One generation of a world: what a screen shows. */
export interface Universe extends World {
  readonly cells: Field;
  readonly generation: bigint;
}

/** A universe with the words that its file carries. */
export interface Pattern extends Universe {
  readonly name: string | null;
  /** One entry a line, without the format's comment marker. */
  readonly comments: readonly string[];
}

/** Where cells may live, among those that `wanted` covers: the board, stretched along any endless axis. */
export function habitableArea({ boundary, board }: World, wanted: Rect | null): Rect {
  const grown = enclose(board, wanted);
  if (boundary.kind === 'infinite') return grown;
  if (openAxis(boundary) === 'x') return { ...board, x: grown.x, width: grown.width };
  if (openAxis(boundary) === 'y') return { ...board, y: grown.y, height: grown.height };
  return board;
}

/** Grows the board, where its boundary allows, to hold every live cell. */
export function withBoardAroundCells<T extends Universe>(universe: T): T {
  return { ...universe, board: habitableArea(universe, boundsOf(universe.cells.occupied)) };
}

/** Leaves out the cells that a bounded board has no place for. */
export function withCellsConfined<T extends Universe>(universe: T): T {
  if (universe.boundary.kind === 'infinite') return universe;
  const live = boundsOf(universe.cells.occupied);
  const area = habitableArea(universe, live);
  return !live || containsRect(area, live)
    ? universe
    : { ...universe, cells: cropField(universe.cells, area) };
}

export function sameLaws(a: Universe, b: Universe): boolean {
  return a.rule.key === b.rule.key && sameBoundary(a.boundary, b.boundary);
}

export function sameUniverse(a: Universe, b: Universe): boolean {
  return (
    a.generation === b.generation &&
    sameLaws(a, b) &&
    sameRect(a.board, b.board) &&
    sameField(a.cells, b.cells)
  );
}
