/* A field's trees, walked side by side. A list of squares is one place: its occupied cells, then each plane. */
import type { Rect } from '../base';
import { cellsOf, forEachTile, levelOf, rootAtLevel } from './cells';
import { tileKey } from './cells-builder';
import { type Field, fieldOfPlanes } from './field';
import { quadrants, rowsOf, type Square } from './quadtree';

export function rootsOf({ occupied, planes }: Field): Square[] {
  return [occupied, ...planes].map((cells) => rootAtLevel(cells, levelOf(occupied)));
}

export function fieldOfRoots([occupied, ...planes]: readonly Square[]): Field {
  return fieldOfPlanes(cellsOf(occupied), planes.map(cellsOf));
}

/** Numbered as in `Quadrants`. */
export function quartersOf(squares: readonly Square[]): Square[][] {
  const children = squares.map(quadrants);
  return [0, 1, 2, 3].map((i) => children.map((four) => four[i]));
}

/** The same for the same squares, although an outpost's quarters are made anew each time. */
export function keyOfSquares(squares: readonly Square[]): string {
  const keyOf = (square: Square): string | number | undefined =>
    square?.kind === 'outpost' ? `${square.leaf.id} ${square.level} ${square.x} ${square.y}` : square?.id;
  return squares.map(keyOf).join();
}

/** Visits each occupied tile that touches `region`, with the rows of its occupied cells and of each plane. */
export function forEachFieldTile(
  field: Field,
  region: Rect | undefined,
  visit: (x: number, y: number, tile: readonly Uint32Array[]) => void,
): void {
  const planes = field.planes.map((plane) => {
    const tiles = new Map<number | string, Uint32Array>();
    forEachTile(plane, (x, y, rows) => tiles.set(tileKey(x, y), rows), region);
    return tiles;
  });
  const visitTile = (x: number, y: number, rows: Uint32Array): void => {
    const tile = [rows];
    for (const tiles of planes) tile.push(tiles.get(tileKey(x, y)) ?? rowsOf(null));
    visit(x, y, tile);
  };
  forEachTile(field.occupied, visitTile, region);
}
