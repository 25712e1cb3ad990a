import { BLOCK_BYTES } from './kernel';
import { highLanes, lowLanes, weave, westOf } from './lanes';
import { QUARTER_BYTES } from './quarters';
import { isPlaceFree, report, TILE_ROWS, tileRow } from './readout';
import { addChores } from './tile-chores';
import { headerOf, neighborOf } from './tile-store';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './tile-store';

/* Cells into and out of tiles that are kept in quarters: see `quarters.ts`. */

/** The rows of two blocks side by side, each after the row above it. */
const OWN_ROWS = memory.data(16 + 128, 16) + 16;
const WEST_ROWS = memory.data(16 + 128, 16) + 16;

/** Where the west half of a row lies in a block. */
// @inline
function halfRowOffset(y: i32): usize {
  return (y >> 4) * 2 * QUARTER_BYTES + (y & 1) * 16 + (y & 14);
}

/** Gives an empty tile the cells in `TILE_ROWS`, as its first block. */
export function fillQuarters(tile: usize): void {
  let columns: u32 = 0;
  for (let row = 0; row < 32; row++) {
    store<u16>(tile + halfRowOffset(row), tileRow(row));
    store<u16>(tile + halfRowOffset(row), tileRow(row) >> 16, QUARTER_BYTES);
    columns |= tileRow(row);
  }
  const top = tileRow(0) | tileRow(1);
  addChores(
    tile,
    (i32(top != 0) << NORTH) | (i32((columns & 3) != 0) << WEST) | (i32((top & 3) != 0) << NORTH_WEST),
  );
}

/** Reports the block at offset `phase`. A second block may also be the cause of reports to its east and south. */
export function reportQuarters(tile: usize, phase: usize): void {
  const x = headerOf(tile).x;
  const y = headerOf(tile).y;
  if (phase == 0 || isPlaceFree()) {
    if (quartersToRows(tile + phase, TILE_ROWS)) report(x + i64(phase != 0), y + i64(phase != 0));
    return;
  }
  const north = neighborOf(tile, NORTH);
  const west = neighborOf(tile, WEST);
  reportInLine(x, y, tile, west, north, neighborOf(tile, NORTH_WEST));
  // Cells can jut out to where there is no tile. The first of that place's west, north and north-west neighbors reports them.
  const east = neighborOf(tile, EAST);
  const south = neighborOf(tile, SOUTH);
  if (!east) reportInLine(x + 32, y, 0, tile, neighborOf(tile, NORTH_EAST), north);
  if (!(south | neighborOf(tile, SOUTH_WEST))) reportInLine(x, y + 32, 0, 0, tile, west);
  if (!(south | east | neighborOf(tile, SOUTH_EAST))) reportInLine(x + 32, y + 32, 0, 0, 0, tile);
}

/** Reports the 32×32 cells at (x, y), from the second blocks of the four tiles that they lie in. */
function reportInLine(x: i64, y: i64, own: usize, west: usize, north: usize, northWest: usize): void {
  const above = lastRowOf(north + BLOCK_BYTES);
  const aboveWest = lastRowOf(northWest + BLOCK_BYTES);
  if (!(own | above | (aboveWest >> 31)) && !reachesEast(west + BLOCK_BYTES)) return;
  store<u32>(OWN_ROWS - 4, above);
  store<u32>(WEST_ROWS - 4, aboveWest);
  quartersToRows(own + BLOCK_BYTES, OWN_ROWS);
  quartersToRows(west + BLOCK_BYTES, WEST_ROWS);
  let cells = i32x4.splat(0);
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16) {
    const rows = westOf(v128.load(OWN_ROWS - 4 + at), v128.load(WEST_ROWS - 4 + at));
    v128.store(at, rows, TILE_ROWS);
    cells = v128.or(cells, rows);
  }
  if (v128.any_true(cells)) report(x, y);
}

// @inline
function lastRowOf(block: usize): u32 {
  return (
    (<u32>load<u16>(block + halfRowOffset(31))) |
    ((<u32>load<u16>(block + halfRowOffset(31), QUARTER_BYTES)) << 16)
  );
}

// @inline
function reachesEast(block: usize): bool {
  const upper = v128.or(v128.load(block, QUARTER_BYTES), v128.load(block, QUARTER_BYTES + 16));
  const lower = v128.or(v128.load(block, 3 * QUARTER_BYTES), v128.load(block, 3 * QUARTER_BYTES + 16));
  return i16x8.bitmask(v128.or(upper, lower)) != 0;
}

/** False if the block is empty. */
export function quartersToRows(block: usize, rows: usize): bool {
  let cells = i32x4.splat(0);
  // @unroll 4
  {
    const half = block + (STEP >> 1) * 2 * QUARTER_BYTES;
    const even = weave(STEP & 1, v128.load(half), v128.load(half, QUARTER_BYTES));
    const odd = weave(STEP & 1, v128.load(half, 16), v128.load(half, QUARTER_BYTES + 16));
    v128.store(rows, lowLanes(even, odd), STEP * 32);
    v128.store(rows, highLanes(even, odd), STEP * 32 + 16);
    cells = v128.or(cells, v128.or(even, odd));
  }
  return v128.any_true(cells);
}
