import { applyCircuit, BLOCK_BYTES, isLife, storePlanes } from './kernel';
import { storeLifePair } from './life';
import { PREFETCHED } from './memory';
import { addChores } from './tile-chores';
import {
  awake,
  awakeNext,
  firstTile,
  flagOf,
  flagsSetFrom,
  headerOf,
  neighborOf,
  tileCount,
  tileOfFlag,
  tilesEnd,
} from './tile-store';
import { EAST, NORTH, NORTH_WEST, SOUTH, SOUTH_EAST, WEST } from './tile-store';

/*
 * Two states on the plane, where most tiles are nearly empty. Each 16×16 quarter of a tile then sleeps by itself, and
 * has a bit of the tile's flag. A quarter is two vectors, of its even and its odd rows, with a row in each 16-bit lane.
 * The four lie in a tile's block in reading order.
 *
 * A tile's second block stands one cell further right and down than its first. So a step to the second needs only the
 * quarters to the east and south, and a step back only those to the west and north: three neighbors, and not eight.
 * A change wakes the same three, if it is within two cells of them.
 *
 * Four busy quarters take longer than one whole tile, so a pattern that proves crowded goes on in whole tiles.
 */

export const QUARTER_BYTES: usize = 32;

/** With more tiles than this, a step would mostly wait for memory. */
const MOST_CACHED = 6144;

/** The quarters that are stepped together, each as its tile plus its number. 64 more flags may come after 64 quarters. */
const MOST_IN_BATCH = 64 + 4 * 64;
const BATCH = memory.data(4 * MOST_IN_BATCH, 16);
/** For each of those that wakes another tile: its tile, and its entry of `WAKES`. */
const WAKINGS = memory.data(8 * MOST_IN_BATCH, 8);
/** For each value of a flag, the numbers of its quarters. */
const FLAGGED = memory.data(16 * 16, 16);
/**
 * By direction, quarter and the bits for where it changed: anywhere, at the side, at the top or bottom, in the corner.
 * An entry has a byte of flags for each of the tiles in that same order.
 */
const WAKES = memory.data(2 * 4 * 16 * 4, 4);

/** Those four places, as masks. Going east and south, and going back. */
const EDGES = memory.data<u32>(
  [-1, 0xc000c000, 0xffff0000, 0xc0000000, -1, 0x00030003, 0x0000ffff, 0x00000003],
  16,
);

/** The time of a step, in rough nanoseconds: of a quarter, and of a whole tile. */
const QUARTER_COST = 17;
const TILE_COST = 44;
/** That of joining a tile's quarters and waking it, several times over, and of compiling the step for whole tiles. */
const JOINING_COST: f64 = 400;
const COMPILING_COST: f64 = 2e6;

/** How much longer quarters have lately taken than whole tiles would have. */
let excess: f64 = 0;

export function isCrowded(): bool {
  return excess > COMPILING_COST + JOINING_COST * tileCount;
}

export function startQuarters(): void {
  excess = 0;
  if (load<u32>(WAKES, 4) == 0) fillTables();
}

function fillTables(): void {
  for (let bits = 0; bits < 16; bits++) {
    for (let left = bits, i = 0; left; left &= left - 1, i++) {
      const place = ctz(left);
      store<u32>(FLAGGED + 16 * bits + 4 * i, place);
      for (let way = 0; way < 8; way++) {
        const quarter = way & 3;
        const entry = WAKES + 4 * (16 * way + bits);
        store<u32>(
          entry,
          load<u32>(entry) | (1 << ((quarter ^ place) + 8 * (place & outerSidesOf(quarter, way >= 4)))),
        );
      }
    }
  }
}

/** A bit for each axis along which the quarter's neighbor is in another tile. */
// @inline
function outerSidesOf(quarter: usize, isBack: bool): i32 {
  return <i32>(isBack ? quarter ^ 3 : quarter);
}

/** From the block at offset `phase`. Returns as how many whole tiles the work counts. */
export function stepAwakeQuarters(phase: usize): i32 {
  const flags = awake;
  let quarters = 0;
  let tiles = 0;
  for (let first = flagOf(firstTile), end = flagOf(tilesEnd); first < end;) {
    let count = 0;
    for (; count < 64 && first < end; first += 64) {
      for (let left = flagsSetFrom(flags + first); left; left &= left - 1, tiles++) {
        const flag = first + <usize>ctz(left);
        const bits = <i32>load<u8>(flags + flag);
        store<u8>(flags + flag, 0);
        v128.store(
          4 * count,
          i32x4.add(i32x4.splat(<i32>tileOfFlag(flag)), v128.load(16 * bits, FLAGGED)),
          BATCH,
        );
        count += popcnt(bits);
      }
    }
    if (tileCount > MOST_CACHED) prefetchBatch(count, phase);
    if (isLife && phase) stepBackInLife(count);
    else if (isLife) stepOnInLife(count);
    else if (phase) stepBackByRule(count);
    else stepOnByRule(count);
    quarters += count;
  }
  excess = max(0, excess + <f64>(quarters * QUARTER_COST - tiles * TILE_COST));
  return (quarters * QUARTER_COST + TILE_COST - 1) / TILE_COST;
}

/** Reads most of what the steps will, so that the waits for memory overlap. */
function prefetchBatch(count: i32, phase: usize): void {
  let read: u32 = 0;
  for (let i = 0; i < count; i++) {
    const tile = load<usize>(4 * i, BATCH) & ~3;
    const own = tile + (load<usize>(4 * i, BATCH) & 3) * QUARTER_BYTES;
    read ^= load<u32>(own) ^ load<u32>(own, BLOCK_BYTES) ^ neighborOf(tile, NORTH);
  }
  for (let i = 0; i < count; i++) {
    const tile = load<usize>(4 * i, BATCH) & ~3;
    const offset = (load<usize>(4 * i, BATCH) & 3) * QUARTER_BYTES;
    read ^= load<u32>(neighborOf(tile, phase ? WEST : EAST) + phase + offset);
    read ^= load<u32>(neighborOf(tile, phase ? NORTH : SOUTH) + phase + (offset ^ (2 * QUARTER_BYTES)));
  }
  store<u32>(PREFETCHED, read);
}

/* Each is compiled only if it is used. */

function stepOnInLife(count: i32): void {
  stepBatch(count, false, true);
}

function stepBackInLife(count: i32): void {
  stepBatch(count, true, true);
}

function stepOnByRule(count: i32): void {
  stepBatch(count, false, false);
}

function stepBackByRule(count: i32): void {
  stepBatch(count, true, false);
}

// @inline
function stepBatch(count: i32, isBack: bool, inLife: bool): void {
  const flags = awakeNext;
  let waking = WAKINGS;
  for (let at: usize = 0, end: usize = 4 * count; at < end; at += 4) {
    const tile = load<usize>(at, BATCH) & ~3;
    const quarter = load<usize>(at, BATCH) & 3;
    const places = placesOf(stepQuarter(tile, quarter, isBack, inLife), isBack);
    const wakes = load<u32>(4 * (16 * quarter + places) + (isBack ? 256 : 0), WAKES);
    store<u8>(flags + flagOf(tile), load<u8>(flags + flagOf(tile)) | wakes);
    store<usize>(waking, tile);
    store<u32>(waking, wakes, 4);
    // Which edges change is close to random, so this takes no branch.
    waking += 8 * usize(wakes > 255);
  }
  for (let at = WAKINGS; at < waking; at += 8) {
    const tile = load<usize>(at);
    const sides =
      wake(flags, tile, isBack ? WEST : EAST, load<u8>(at, 5)) |
      wake(flags, tile, isBack ? NORTH : SOUTH, load<u8>(at, 6));
    const chores =
      (sides | wake(flags, tile, isBack ? NORTH_WEST : SOUTH_EAST, load<u8>(at, 7))) & headerOf(tile).missing;
    if (chores) addChores(tile, chores);
  }
}

/** A bit for each of the four places in which there are changes. */
// @inline
function placesOf(changes: v128, isBack: bool): usize {
  let anyRow = v128.or(changes, v128.shuffle<u32>(changes, changes, 2, 3, 0, 1));
  anyRow = v128.or(anyRow, v128.shuffle<u32>(anyRow, anyRow, 1, 0, 3, 2));
  const rows = isBack
    ? v128.shuffle<u32>(anyRow, changes, 0, 1, 4, 4)
    : v128.shuffle<u32>(anyRow, changes, 0, 1, 7, 7);
  return i32x4.bitmask(i32x4.eq(v128.and(rows, v128.load(EDGES + (isBack ? 16 : 0))), i32x4.splat(0))) ^ 15;
}

/** Gives the direction's bit if it woke any quarter. */
// @inline
function wake(flags: usize, tile: usize, direction: i32, quarters: u8): i32 {
  const flag = flags + flagOf(neighborOf(tile, direction));
  store<u8>(flag, load<u8>(flag) | quarters);
  return i32(quarters != 0) << direction;
}

/** Returns the cells that differ from two generations ago, with each even row and the next laid over each other. */
// @inline
// prettier-ignore
function stepQuarter(tile: usize, quarter: usize, isBack: bool, inLife: bool): v128 {
  const outer = outerSidesOf(quarter, isBack);
  const sideTile = neighborOf(tile, isBack ? WEST : EAST);
  const endTile = select<usize>(neighborOf(tile, isBack ? NORTH : SOUTH), tile, outer & 2);
  const cornerTile = select<usize>(select<usize>(neighborOf(tile, isBack ? NORTH_WEST : SOUTH_EAST), sideTile, outer & 2), endTile, outer & 1);
  const offset = quarter * QUARTER_BYTES;
  const own = tile + offset, side = select<usize>(sideTile, tile, outer & 1) + (offset ^ QUARTER_BYTES);
  const end = endTile + (offset ^ (2 * QUARTER_BYTES)), corner = cornerTile + (offset ^ (3 * QUARTER_BYTES));
  // Four vectors, each a row below the last, and the same of the quarters beside them.
  const a = rowsOf(own, end, 0, isBack), aSide = rowsOf(side, corner, 0, isBack);
  const b = rowsOf(own, end, 1, isBack), bSide = rowsOf(side, corner, 1, isBack);
  const c = rowsOf(own, end, 2, isBack), cSide = rowsOf(side, corner, 2, isBack);
  const d = rowsOf(own, end, 3, isBack), dSide = rowsOf(side, corner, 3, isBack);
  const older = isBack ? own : own + BLOCK_BYTES;
  if (inLife) {
    return storeLifePair(
      older,
      column(a, aSide, 0, isBack), column(a, aSide, 1, isBack), column(a, aSide, 2, isBack),
      column(b, bSide, 0, isBack), column(b, bSide, 1, isBack), column(b, bSide, 2, isBack),
      column(c, cSide, 0, isBack), column(c, cSide, 1, isBack), column(c, cSide, 2, isBack),
      column(d, dSide, 0, isBack), column(d, dSide, 1, isBack), column(d, dSide, 2, isBack),
    );
  }
  const evenBefore = v128.load(older), oddBefore = v128.load(older, 16);
  lineUp(0, a, aSide, isBack); lineUp(1, b, bSide, isBack); lineUp(2, c, cSide, isBack); lineUp(3, d, dSide, isBack);
  applyCircuit(older, 16, 0, true);
  return v128.or(v128.xor(v128.load(older), evenBefore), v128.xor(v128.load(older, 16), oddBefore));
}

/** Two of the four vectors are the quarter's own. The others reach two rows into the quarter at its `end`. */
// @inline
function rowsOf(own: usize, end: usize, index: i32, isBack: bool): v128 {
  const rows = v128.load(own + (isBack ? BLOCK_BYTES : 0) + 16 * (index & 1));
  if (isBack == index >= 2) return rows;
  const beyond = v128.load(end + (isBack ? BLOCK_BYTES : 0) + 16 * (index & 1));
  return isBack
    ? v128.shuffle<u16>(beyond, rows, 7, 8, 9, 10, 11, 12, 13, 14)
    : v128.shuffle<u16>(rows, beyond, 1, 2, 3, 4, 5, 6, 7, 8);
}

/** The west neighbors (0), the cells themselves (1) or the east neighbors (2), as the other block places them. */
// @inline
function column(rows: v128, side: v128, index: i32, isBack: bool): v128 {
  const by = isBack ? 2 - index : index;
  if (by == 0) return rows;
  return isBack
    ? v128.or(i16x8.shl(rows, by), i16x8.shr_u(side, 16 - by))
    : v128.or(i16x8.shr_u(rows, by), i16x8.shl(side, 16 - by));
}

// @inline
function lineUp(row: usize, rows: v128, side: v128, isBack: bool): void {
  storePlanes(
    row,
    column(rows, side, 0, isBack),
    column(rows, side, 1, isBack),
    column(rows, side, 2, isBack),
  );
}
