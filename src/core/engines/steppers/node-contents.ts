import {
  branchOf,
  cellsOf,
  type Field,
  fieldOf,
  fieldOfRoots,
  keyOfSquares,
  leaf,
  quadrants,
  quartersOf,
  rootsOf,
  rowsOf,
  type Square,
  TILE_SIZE,
} from '../../cells';

/** What one of HashLife's nodes stands for in a field. `rows` is the tile that passes in and out of a kernel. */
export interface NodeContents<T> {
  readonly empty: T;
  occupied(contents: T): Square;
  keyOf(contents: T): number | string;
  quarters(contents: T): readonly T[];
  join(level: number, quarter: (index: number) => T): T;
  write(contents: T, rows: Uint32Array): void;
  read(rows: Uint32Array): T;
  rootOf(field: Field): T;
  fieldOf(root: T): Field;
}

export const TWO_STATE_CONTENTS: NodeContents<Square> = {
  empty: null,
  occupied: (square) => square,
  keyOf: (square) => square?.id ?? 0,
  quarters: quadrants,
  join: branchOf,
  write: (square, rows) => rows.set(rowsOf(square)),
  read: (rows) => leaf(rows.slice(0, TILE_SIZE)),
  rootOf: (field) => field.occupied.root,
  fieldOf: (root) => fieldOf(cellsOf(root)),
};

/** The square of occupied cells, and the same square of that many planes. */
export function contentsWithPlanes(planes: number): NodeContents<readonly Square[]> {
  const empty = new Array<Square>(1 + planes).fill(null);
  return {
    empty,
    occupied: (squares) => squares[0],
    keyOf: keyOfSquares,
    quarters: quartersOf,
    join(level, quarter) {
      const four = [quarter(0), quarter(1), quarter(2), quarter(3)];
      return empty.map((_, plane) => branchOf(level, (i) => four[i][plane]));
    },
    write: (squares, rows) => squares.forEach((square, plane) => rows.set(rowsOf(square), plane * TILE_SIZE)),
    read: (rows) => empty.map((_, plane) => leaf(rows.slice(plane * TILE_SIZE, (plane + 1) * TILE_SIZE))),
    rootOf(field) {
      const roots = rootsOf(field);
      return empty.map((_, plane) => roots[plane] ?? null);
    },
    fieldOf: fieldOfRoots,
  };
}
