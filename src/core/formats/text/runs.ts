import { lowestBit } from '../../base';
import { type Cells, forEachTile, TILE_SIZE } from '../../cells';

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
