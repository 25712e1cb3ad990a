import { lowestBit } from '../../base';
import {
  type Cells,
  type Field,
  forEachTile,
  intersection,
  TILE_SIZE,
  tileKey,
  tileStart,
} from '../../cells';

interface Tile {
  readonly x: number;
  readonly y: number;
  readonly rows: Uint32Array;
}

/** Visits each unbroken horizontal run of live cells, in reading order. */
export function forEachRun(cells: Cells, visit: (x: number, y: number, length: number) => void): void {
  const tiles: Tile[] = [];
  forEachTile(cells, (x, y, rows) => tiles.push({ x, y, rows }));
  tiles.sort((a, b) => a.y - b.y || a.x - b.x);
  for (let first = 0, last = 0; first < tiles.length; first = last) {
    while (last < tiles.length && tiles[last].y === tiles[first].y) last++;
    for (let row = 0; row < TILE_SIZE; row++) {
      const y = tiles[first].y + row;
      let start = 0;
      let length = 0;
      for (let i = first; i < last; i++) {
        for (let word = tiles[i].rows[row] | 0; word !== 0;) {
          const from = lowestBit(word);
          const carried = (word + (word & -word)) | 0;
          const x = tiles[i].x + from;
          if (start + length !== x) {
            if (length > 0) visit(start, y, length);
            start = x;
            length = 0;
          }
          length += (carried === 0 ? TILE_SIZE : lowestBit(carried)) - from;
          word &= carried;
        }
      }
      if (length > 0) visit(start, y, length);
    }
  }
}

/** Visits each run of one state in reading order: among the occupied cells, or among those of `mask`, state 0 included. */
export function forEachStateRun(
  { occupied, planes }: Field,
  visit: (x: number, y: number, length: number, state: number) => void,
  mask?: Cells,
): void {
  if (!mask && planes.length === 0) return forEachRun(occupied, (x, y, length) => visit(x, y, length, 1));
  const tiles = new Map<number | string, (Uint32Array | undefined)[]>();
  forEachTile(mask ?? occupied, (x, y) => tiles.set(tileKey(x, y), []));
  [occupied, ...planes].forEach((layer, i) =>
    forEachTile(mask ? intersection(layer, mask) : layer, (x, y, rows) => {
      const layers = tiles.get(tileKey(x, y));
      if (layers) layers[i] = rows;
    }),
  );
  forEachRun(mask ?? occupied, (left, y, length) => {
    const top = tileStart(y);
    let layers: (Uint32Array | undefined)[] = [];
    let [start, current] = [left, -1];
    for (let x = left; x < left + length; x++) {
      const column = x - tileStart(x);
      if (x === left || column === 0) layers = tiles.get(tileKey(x - column, top)) ?? [];
      let state = 0;
      for (let i = 0; i < layers.length; i++)
        state += (((layers[i]?.[y - top] ?? 0) >>> column) & 1) << Math.max(0, i - 1);
      if (state === current) continue;
      if (x > start) visit(start, y, x - start, current);
      [start, current] = [x, state];
    }
    visit(start, y, left + length - start, current);
  });
}
