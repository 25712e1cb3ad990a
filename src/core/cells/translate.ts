import { type Cells, cellsOf, levelOf, rootAtLevel } from './cells';
import { branch, leaf, quadrants, rowsOf, type Square, TILE_LEVEL, TILE_SIZE } from './quadtree';

/** What shows of a 2×2 block of squares. */
interface BlockWindow {
  readonly nw: Square;
  readonly ne: Square;
  readonly sw: Square;
  readonly se: Square;
  readonly view: Square;
  readonly sameKey: BlockWindow | undefined;
}

/**
 * Moves every cell by (dx, dy) without flattening the tree. Each square of the result is a window onto
 * a 2×2 block of source squares, at an offset that depends only on the level, so equal blocks share work.
 */
export function translate(cells: Cells, dx: number | bigint, dy: number | bigint): Cells {
  const [byX, byY] = [BigInt(dx), BigInt(dy)];
  if (!cells.root || (byX === 0n && byY === 0n)) return cells;
  const bitLength = (n: bigint): number => (n < 0n ? -n : n).toString(2).length;
  const level = Math.max(levelOf(cells), bitLength(byX) + 1, bitLength(byY) + 1) + 1;
  const offsetX = (1n << BigInt(level - 1)) - byX;
  const offsetY = (1n << BigInt(level - 1)) - byY;
  const bitsOf = (offset: bigint): number[] =>
    Array.from({ length: level }, (_, bit) => Number((offset >> BigInt(bit)) & 1n));
  const [bitsX, bitsY] = [bitsOf(offsetX), bitsOf(offsetY)];
  const [inTileX, inTileY] = [offsetX, offsetY].map((offset) => Number(offset % BigInt(TILE_SIZE)));
  // Below its lowest set bit, an offset keeps a window on the edge of its block.
  const [alignedX, alignedY] = [bitsX, bitsY].map((bits) => bits.indexOf(1));
  const known = new Map<number, BlockWindow>();

  const windowOnto = (size: number, nw: Square, ne: Square, sw: Square, se: Square): Square => {
    if (size <= alignedX) ne = se = null;
    if (size <= alignedY) sw = se = null;
    if (!(nw ?? ne ?? sw ?? se) || (size <= alignedX && size <= alignedY)) return nw;
    // A number is far quicker to look up than a string of four, but blocks may then share a key.
    const key = stirred(stirred(stirred(stirred(0, nw), ne), sw), se) >> 2;
    for (let seen = known.get(key); seen; seen = seen.sameKey)
      if (seen.nw === nw && seen.ne === ne && seen.sw === sw && seen.se === se) return seen.view;
    const view =
      size === TILE_LEVEL ? tileWindow(nw, ne, sw, se, inTileX, inTileY) : branchWindow(size, nw, ne, sw, se);
    known.set(key, { nw, ne, sw, se, view, sameKey: known.get(key) });
    return view;
  };
  const branchWindow = (size: number, nw: Square, ne: Square, sw: Square, se: Square): Square => {
    const a = quadrants(nw);
    const b = quadrants(ne);
    const c = quadrants(sw);
    const d = quadrants(se);
    // prettier-ignore
    const grid = [
      a[0], a[1], b[0], b[1],
      a[2], a[3], b[2], b[3],
      c[0], c[1], d[0], d[1],
      c[2], c[3], d[2], d[3],
    ];
    const children: [Square, Square, Square, Square] = [null, null, null, null];
    for (let i = 0; i < 4; i++) {
      const at = bitsX[size - 1] + (i & 1) + 4 * (bitsY[size - 1] + (i >> 1));
      children[i] = windowOnto(size - 1, grid[at], grid[at + 1], grid[at + 4], grid[at + 5]);
    }
    return branch(size, children);
  };
  return cellsOf(windowOnto(level, ...quadrants(rootAtLevel(cells, level + 1))));
}

function stirred(hash: number, square: Square): number {
  return Math.imul(hash ^ (hash >>> 15) ^ (square?.id ?? 0), 0x9e3779b1);
}

function tileWindow(nw: Square, ne: Square, sw: Square, se: Square, x: number, y: number): Square {
  const rows = new Uint32Array(TILE_SIZE);
  for (let row = 0; row < TILE_SIZE; row++) {
    const isNorth = row + y < TILE_SIZE;
    const source = (row + y) % TILE_SIZE;
    const east = x === 0 ? 0 : rowsOf(isNorth ? ne : se)[source] << (TILE_SIZE - x);
    rows[row] = (rowsOf(isNorth ? nw : sw)[source] >>> x) | east;
  }
  return leaf(rows);
}
