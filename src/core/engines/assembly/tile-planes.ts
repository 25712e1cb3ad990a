import { BLOCK_BYTES, rowOffset, rowsAbove, rowsBelow } from './kernel';
import { eastOf, westOf } from './lanes';
import { TILE_ROWS } from './readout';
import { bytesOfBits, evolveCells, family, GENERATIONS, HISTORY, neighborCells } from './states';
import { packStates, ROW_BYTES, stateBits, stateCount } from './states';
import { anyPlaneOffset, neighborOf, planeCount, planeOffset } from './tile-store';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './tile-store';

/*
 * A tile of more than two states has further bit planes, which are sewn, compared and put to sleep just as
 * the first is. Planes 1 to `stateBits` hold the bits of state − 1. The first and the last differ by family:
 *
 * Generations  The first holds state 1, which the two-state kernel steps. The others count the age.
 * History      The first holds the odd states, likewise. A last one holds state 6, if there may be any.
 * The others   The first holds every state but 0. A last one holds the cells that differ from two
 *              generations ago. Only cells near those are worked out, a byte at a time.
 */

/** The next generation of the tile in hand, a block for each plane. */
export const NEXT = memory.data(10 * 128, 16);
/** Ten rows, each as three vectors: the west neighbors, the cells, the east neighbors. */
const LINED_UP = memory.data(30 * 16, 16);
const NEAR = memory.data(128, 16);
/** The tile's states and the ring around them. The tile starts a row down and 16 bytes in. */
const STATES = memory.data(34 * 64, 16);
const NEW_ROW = memory.data(32, 16);
const WALL_BITS = 3;

export function planesNeeded(): i32 {
  return 1 + stateBits + i32(family == HISTORY ? stateBits == WALL_BITS : family != GENERATIONS);
}

/** Fills a tile's planes from `TILE_ROWS`, given a block whose first plane holds the occupied cells. */
export function loadPlanes(block: usize): void {
  for (let row = 0; row < 32; row++) {
    const at = block + rowOffset(row);
    const from = TILE_ROWS + row * 4;
    const occupied = load<u32>(from);
    let higher: u32 = 0;
    for (let plane = 1; plane <= stateBits; plane++) {
      store<u32>(at + planeOffset(plane), load<u32>(from + plane * BLOCK_BYTES));
      higher |= load<u32>(from + plane * BLOCK_BYTES);
    }
    const even = load<u32>(from, BLOCK_BYTES);
    if (family == GENERATIONS) store<u32>(at, occupied & ~higher);
    if (family == HISTORY) store<u32>(at, occupied & ~even);
    if (planeCount > 1 + stateBits) {
      const last = family == HISTORY ? even & load<u32>(from, 3 * BLOCK_BYTES) : occupied;
      store<u32>(at + planeOffset(planeCount - 1), last);
    }
  }
}

/** Given in `NEXT` the cells that the two-state rule leaves alive, ages the dying. */
export function ageDyingCells(block: usize): void {
  const bits = stateBits;
  const oldest = stateCount - 2;
  for (let offset: usize = 0; offset < BLOCK_BYTES; offset += 16) {
    let dying = i32x4.splat(0);
    let gone = i32x4.splat(-1);
    for (let plane = 1; plane <= bits; plane++) {
      const cells = v128.load(block + planeOffset(plane) + offset);
      dying = v128.or(dying, cells);
      if ((oldest >> (plane - 1)) & 1) gone = v128.and(gone, cells);
    }
    const lives = v128.load(offset, NEXT);
    v128.store(offset, v128.andnot(lives, dying), NEXT);
    let carry = v128.or(dying, v128.andnot(v128.load(block + offset), lives));
    for (let plane = 1; plane <= bits; plane++) {
      const cells = v128.load(block + planeOffset(plane) + offset);
      v128.store(plane * BLOCK_BYTES + offset, v128.andnot(v128.xor(cells, carry), gone), NEXT);
      carry = v128.and(carry, cells);
    }
  }
}

/** Given in `NEXT` the cells that the two-state rule leaves alive, keeps History's marks. */
export function markHistory(tile: usize, now: usize): void {
  const block = tile + now;
  if (stateBits == WALL_BITS) {
    findNear(tile, now + planeOffset(4), neighborCells);
    for (let offset: usize = 0; offset < BLOCK_BYTES; offset += 16) {
      // A wall kills the cells beside it, but does not keep them from being born.
      const walls = v128.load(block + planeOffset(4) + offset);
      const killed = v128.and(v128.load(offset, NEAR), v128.load(block + offset));
      const lives = v128.andnot(v128.load(offset, NEXT), v128.or(killed, walls));
      const fivesAndWalls = v128.load(block + planeOffset(3) + offset);
      const deadFives = v128.andnot(fivesAndWalls, v128.or(walls, lives));
      v128.store(offset, lives, NEXT);
      v128.store(offset, v128.or(v128.load(block + planeOffset(2) + offset), deadFives), NEXT + 256);
      v128.store(offset, v128.xor(fivesAndWalls, deadFives), NEXT + 384);
      v128.store(offset, walls, NEXT + 512);
    }
  } else if (stateBits == 2) {
    // @unroll 8
    {
      v128.store(NEXT + 256, v128.load(block + planeOffset(2), STEP * 16), STEP * 16);
    }
  }
  // @unroll 8
  {
    const occupied = v128.or(v128.load(block, STEP * 16), v128.load(block + planeOffset(1), STEP * 16));
    v128.store(NEXT + 128, v128.andnot(occupied, v128.load(NEXT, STEP * 16)), STEP * 16);
  }
}

/** Puts in `NEAR` the cells that have one of a plane's cells in any of those nine places around them. */
function findNear(tile: usize, plane: usize, places: i32): void {
  const center = tile + plane;
  const west = neighborOf(tile, WEST) + plane;
  const east = neighborOf(tile, EAST) + plane;
  lineUp(
    0,
    rowsAbove(west, neighborOf(tile, NORTH_WEST) + plane),
    rowsAbove(center, neighborOf(tile, NORTH) + plane),
    rowsAbove(east, neighborOf(tile, NORTH_EAST) + plane),
  );
  lineUp(
    9,
    rowsBelow(west, neighborOf(tile, SOUTH_WEST) + plane),
    rowsBelow(center, neighborOf(tile, SOUTH) + plane),
    rowsBelow(east, neighborOf(tile, SOUTH_EAST) + plane),
  );
  // @unroll 8
  {
    lineUp(STEP + 1, v128.load(west, STEP * 16), v128.load(center, STEP * 16), v128.load(east, STEP * 16));
    v128.store(NEAR, i32x4.splat(0), STEP * 16);
  }
  for (; places; places &= places - 1) {
    const first = LINED_UP + 16 * ctz(places);
    // @unroll 8
    {
      v128.store(NEAR, v128.or(v128.load(NEAR, STEP * 16), v128.load(first, STEP * 48)), STEP * 16);
    }
  }
}

// @inline
function lineUp(row: usize, west: v128, cells: v128, east: v128): void {
  v128.store(LINED_UP + row * 48, westOf(cells, west));
  v128.store(LINED_UP + row * 48 + 16, cells);
  v128.store(LINED_UP + row * 48 + 32, eastOf(cells, east));
}

/** Writes a tile's next generation to `NEXT`, for a rule that has to be asked cell by cell. */
export function evolveByCell(tile: usize, now: usize): void {
  const changed = planeCount - 1;
  const older = tile + (now ^ BLOCK_BYTES);
  findNear(tile, now + planeOffset(changed), neighborCells | 16);
  // @unroll 8
  {
    // Cells that were just loaded did not follow from the generation before, so they are worked out twice.
    const loaded = v128.load(older + planeOffset(changed), STEP * 16);
    v128.store(NEAR, v128.or(v128.load(NEAR, STEP * 16), loaded), STEP * 16);
  }
  let unpacked = -1;
  for (let row = 0; row < 32; row++) {
    const offset = rowOffset(row);
    const active = load<u32>(offset, NEAR);
    if (active != 0) {
      for (unpacked = max(unpacked, row - 1); unpacked <= row + 1; unpacked++) unpackRow(tile, now, unpacked);
      evolveCells(STATES + (row + 1) * ROW_BYTES + 16, NEW_ROW, active);
      packStates(v128.load(NEW_ROW), v128.load(NEW_ROW, 16), NEXT + offset);
    }
  }
  for (let offset: usize = 0; offset < BLOCK_BYTES; offset += 16) {
    let differences = i32x4.splat(0);
    for (let plane = 0; plane < changed; plane++) {
      const before = v128.load(older + anyPlaneOffset(plane) + offset);
      const next = NEXT + plane * BLOCK_BYTES + offset;
      const changes = v128.and(v128.xor(v128.load(next), before), v128.load(offset, NEAR));
      v128.store(next, v128.xor(before, changes));
      differences = v128.or(differences, changes);
    }
    v128.store(NEXT + changed * BLOCK_BYTES + offset, differences);
  }
}

/** Writes row −1 to 32 of a tile, and the cell at each end of it, to `STATES`. */
function unpackRow(tile: usize, now: usize, row: i32): void {
  const offset = now + rowOffset(row & 31);
  const center = (row < 0 ? neighborOf(tile, NORTH) : row > 31 ? neighborOf(tile, SOUTH) : tile) + offset;
  const west = neighborOf(tile, row < 0 ? NORTH_WEST : row > 31 ? SOUTH_WEST : WEST) + offset;
  const east = neighborOf(tile, row < 0 ? NORTH_EAST : row > 31 ? SOUTH_EAST : EAST) + offset;
  let first = i8x16.splat(0);
  let second = i8x16.splat(0);
  let before: u32 = 0;
  let after: u32 = 0;
  for (let plane = stateBits; plane > 0; plane--) {
    const word = load<u32>(center + planeOffset(plane));
    first = i8x16.sub(i8x16.add(first, first), bytesOfBits(word));
    second = i8x16.sub(i8x16.add(second, second), bytesOfBits(word >> 16));
    before += before + (load<u32>(west + planeOffset(plane)) >> 31);
    after += after + (load<u32>(east + planeOffset(plane)) & 1);
  }
  const to = STATES + (row + 1) * ROW_BYTES;
  store<u8>(to, before + (load<u32>(west) >> 31), 15);
  v128.store(to, i8x16.sub(first, bytesOfBits(load<u32>(center))), 16);
  v128.store(to, i8x16.sub(second, bytesOfBits(load<u32>(center) >> 16)), 32);
  store<u8>(to, after + (load<u32>(east) & 1), 48);
}
