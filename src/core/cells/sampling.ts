import { countBits, lowestBit, type Point, type Rect } from '../base';
import { type Cells, walkSquares } from './cells';
import { TILE_LEVEL, TILE_SIZE } from './quadtree';

/** A grid of samples, each a square 2^shift cells a side. x and y are multiples of that side. */
export interface SampleWindow extends Point {
  readonly columns: number;
  readonly rows: number;
  readonly shift: number;
}

export function regionOf({ x, y, columns, rows, shift }: SampleWindow): Rect {
  return { x, y, width: columns * 2 ** shift, height: rows * 2 ** shift };
}

export function sameWindow(a: SampleWindow, b: SampleWindow): boolean {
  return a.x === b.x && a.y === b.y && a.columns === b.columns && a.rows === b.rows && a.shift === b.shift;
}

/** Copies the values of the samples that two windows share. Windows of different scales share none. */
export function copyOverlap<T extends Uint8Array | Uint32Array>(
  values: T,
  old: SampleWindow,
  into: T,
  window: SampleWindow,
): void {
  if (old.shift !== window.shift) return;
  const [dx, dy] = [(old.x - window.x) / 2 ** old.shift, (old.y - window.y) / 2 ** old.shift];
  const [from, to] = [Math.max(0, -dx), Math.min(old.columns, window.columns - dx)];
  for (let row = Math.max(0, -dy); from < to && row < Math.min(old.rows, window.rows - dy); row++) {
    const start = row * old.columns;
    into.set(values.subarray(start + from, start + to), (row + dy) * window.columns + from + dx);
  }
}

/** 0 for an empty sample, else its share of live cells from 1 to 255: a lone cell never vanishes. */
function densityByte(population: number, shift: number): number {
  return Math.ceil((255 * population) / 4 ** shift);
}

/** One `densityByte` a sample, row by row. It costs by the window, not by the pattern. */
export function sampleCells(cells: Cells, window: SampleWindow): Uint8Array {
  const samples = new Uint8Array(window.columns * window.rows);
  const side = 2 ** window.shift;
  // Dividing first keeps a small square's place from being rounded away beside a huge corner.
  const sampleOf = (place: number, corner: number): number => Math.floor(place / side) - corner / side;
  walkSquares(cells, regionOf(window), (node, x, y) => {
    if (node.level <= window.shift) {
      const index = sampleOf(y, window.y) * window.columns + sampleOf(x, window.x);
      samples[index] = densityByte(node.population, window.shift);
      return false;
    }
    if (node.kind === 'leaf') sampleTile(samples, window, x, y, node.rows);
    return true;
  });
  return samples;
}

/** Writes the samples of the tile at (x, y), for a window whose samples are smaller than a tile. */
function sampleTile(
  samples: Uint8Array,
  window: SampleWindow,
  x: number,
  y: number,
  rows: Uint32Array,
): void {
  const { shift, columns } = window;
  const side = 1 << shift;
  const mask = shift === TILE_LEVEL ? -1 : (1 << side) - 1;
  const firstColumn = (x - window.x) / side;
  const firstRow = (y - window.y) / side;
  for (let top = 0; top < TILE_SIZE; top += side) {
    const row = firstRow + (top >> shift);
    if (row < 0 || row >= window.rows) continue;
    let used = 0;
    for (let i = 0; i < side; i++) used |= rows[top + i];
    while (used !== 0) {
      const left = lowestBit(used) & -side;
      used &= ~(mask << left);
      const column = firstColumn + (left >> shift);
      if (column < 0 || column >= columns) continue;
      let population = 0;
      if (shift === 0) population = 1;
      else for (let i = 0; i < side; i++) population += countBits((rows[top + i] >>> left) & mask);
      samples[row * columns + column] = Math.ceil((255 * population) / (side * side));
    }
  }
}
