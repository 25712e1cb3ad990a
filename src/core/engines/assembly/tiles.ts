import { columnsOnBoard, rowsOnBoard } from './board';
import {
  BLOCK_BYTES,
  evolveBlock,
  generation,
  hasCircuit,
  isLife,
  rowOffset,
  rowsAbove,
  rowsBelow,
  setGeneration,
} from './kernel';
import { PREFETCHED } from './memory';
import { fillQuarters, quartersToRows, reportQuarters } from './quarter-rows';
import { isCrowded, startQuarters, stepAwakeQuarters } from './quarters';
import { report, TILE_ROWS, tileRow } from './readout';
import { family, GENERATIONS, HISTORY, stateBits } from './states';
import { addChores, clearChores, doChores, SEW, touchedBy } from './tile-chores';
import { ageDyingCells, evolveByCell, loadPlanes, markHistory, NEXT, planesNeeded } from './tile-planes';
import {
  AWAKE,
  awake,
  awakeNext,
  flagOf,
  flagsOfNeighbors,
  flagsSetFrom,
  swapFlags,
  tileOfFlag,
} from './tile-store';
import { clearStore, createTile, headerOf, findTile, freeEmptyTiles, neighborOf } from './tile-store';
import { firstTile, planeCount, planeOffset, tileBytes, tileCount, tilesEnd } from './tile-store';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './tile-store';

/*
 * The plane as 32×32 tiles, each holding this generation and the one before. A step overwrites the older,
 * so it sees for free what differs from two generations ago. Where nothing in or around a tile does, its
 * next generation is already there, and it sleeps: still lifes and blinkers cost nothing. A change wakes
 * its own tile, and only those neighbors whose edge it touched.
 */

const STEPS_BETWEEN_FREEING = 64;
const SEEN_BYTES = 8192;
const SEEN = memory.data(SEEN_BYTES, 16);
const MOST_LOOKED_AT = 4096;
/** More tiles than this do not fit in the processor's own cache. */
const MOST_CACHED = 1536;
/** The tiles that are stepped together: those of 64 flags at a time, until there are 64 or more. */
const BATCH = memory.data(128 * 4, 16);
/** For each of those that wakes any neighbor, the flags of all eight, or 0 for those that it lets sleep. */
const WAKINGS = memory.data(128 * 32, 16);
const WAKING_BYTES: usize = 32;
/** For each direction, the bits of a top row, a bottom row or the columns that touch the neighbor there. */
const EDGES = memory.data<i32>([-1, -1, 1, 1 << 31, 1, 1 << 31, 1 << 31, 1], 16);

/** The offset of this generation's cells in a tile. */
export let phase: usize = 0;
let stepsSinceFreeing = 0;
let freesTiles = true;
/** See `quarters.ts`. */
let isQuartered = false;
/** How many tiles have been stepped. */
export let tileSteps: f64 = 0;
/** Nothing is awake, so the pattern repeats every two generations forever. */
export let tilesAsleep = false;
export let tilesOutOfMemory = false;

/** Leaves the freeing to `reportLoneTiles`, so that the tiles show everywhere that cells have been since. */
export function keepEmptyTiles(): void {
  freesTiles = false;
}

/** Quarters know no edges, so they are only for the plane. */
export function clearTiles(memoryBytes: i32, mayQuarter: bool): bool {
  clearChores();
  tilesAsleep = false;
  phase = 0;
  isQuartered = !HAS_STATES && mayQuarter && (isLife || hasCircuit);
  if (isQuartered) startQuarters();
  return clearStore(memoryBytes, HAS_STATES ? planesNeeded() : 1);
}

/** Adds the tile in `TILE_ROWS`, as if the plane had been empty until now. False if there is no memory for it. */
export function loadTile(x: f64, y: f64): bool {
  const tile = createTile(<i64>x, <i64>y);
  if (!tile) return false;
  fillTile(tile);
  if (!isQuartered) noteTouched(tile);
  return true;
}

/** Gives an empty tile the cells in `TILE_ROWS`. */
export function fillTile(tile: usize): void {
  if (!HAS_STATES && isQuartered) fillQuarters(tile);
  else for (let row = 0; row < 32; row++) store<u32>(tile + phase + rowOffset(row), tileRow(row));
  if (HAS_STATES) loadPlanes(tile + phase);
  // These cells did not follow from the generation before, so the one after next cannot be assumed either.
  store<u8>(awake + flagOf(tile), AWAKE);
  store<u8>(awakeNext + flagOf(tile), AWAKE);
}

/** Sees to the neighbors and the seams that the cells in `TILE_ROWS` touch. */
function noteTouched(tile: usize): void {
  let columns: u32 = 0;
  for (let row = 0; row < 32; row++) columns |= tileRow(row);
  const touched = touchedBy(tileRow(0), tileRow(31), (columns & 1) != 0, columns >> 31 != 0);
  addChores(tile, touched | (headerOf(tile).onRim ? SEW : 0));
}

/** Loads each tile's first block again, as a whole. */
function joinQuarters(): void {
  isQuartered = false;
  for (let tile = firstTile; tile < tilesEnd; tile += tileBytes()) {
    if (!headerOf(tile).inUse) continue;
    quartersToRows(tile, TILE_ROWS);
    memory.fill(tile + BLOCK_BYTES, 0, BLOCK_BYTES);
    fillTile(tile);
    noteTouched(tile);
  }
}

/** Makes the next generation the present one. It took about as long as stepping that many tiles. */
export function finishGeneration(steps: i32): void {
  phase ^= BLOCK_BYTES;
  swapFlags();
  setGeneration(generation + 1);
  stepsSinceFreeing += steps;
  if (freesTiles && stepsSinceFreeing / STEPS_BETWEEN_FREEING > tileCount) {
    freeEmptyTiles();
    stepsSinceFreeing = 0;
  }
}

/** Runs until it has done `generations` or stepped `budget` tiles, and returns how many it did. */
export function runTiles(generations: i32, budget: i32): i32 {
  tilesOutOfMemory = false;
  for (let done = 0; done < generations; done++) {
    if (budget <= 0) return done;
    if (!HAS_STATES && isQuartered && phase == 0 && isCrowded()) joinQuarters();
    if (!doChores(phase)) {
      if (freesTiles) freeEmptyTiles();
      tilesOutOfMemory = !doChores(phase);
      if (tilesOutOfMemory) return done;
    }
    const stepped = !HAS_STATES && isQuartered ? stepAwakeQuarters(phase) : stepAwakeTiles();
    tilesAsleep = stepped == 0;
    // Looking through 512 flags costs about as much as stepping a tile.
    const steps = stepped + 1 + <i32>(flagOf(tilesEnd) >> 9);
    tileSteps += steps;
    budget -= steps;
    finishGeneration(steps);
    if (tilesAsleep) return done + 1;
  }
  return generations;
}

function stepAwakeTiles(): i32 {
  const flags = awake;
  let stepped = 0;
  for (let first = flagOf(firstTile), end = flagOf(tilesEnd); first < end;) {
    let count = 0;
    for (; count < 64 && first < end; first += 64) {
      for (let left = flagsSetFrom(flags + first); left; left &= left - 1) {
        const flag = first + <usize>ctz(left);
        store<u8>(flags + flag, 0);
        store<usize>(4 * count++, tileOfFlag(flag), BATCH);
      }
    }
    if (tileCount > MOST_CACHED) prefetchBatch(count);
    wakeNeighbors(isLife ? stepBatchOfLife(count) : stepBatchByRule(count));
    stepped += count;
  }
  return stepped;
}

/** A step is too long for the processor to read ahead to the next. Here many reads wait at the same time. */
function prefetchBatch(count: i32): void {
  const now = phase;
  let read: u32 = 0;
  for (let i = 0; i < count; i++) {
    const tile = load<usize>(4 * i, BATCH);
    // @unroll 5
    {
      read ^= load<u32>(tile, STEP * 64);
    }
  }
  for (let i = 0; i < count && tileCount > 4 * MOST_CACHED; i++) {
    const tile = load<usize>(4 * i, BATCH);
    // @unroll 8
    {
      const neighbor = neighborOf(tile, STEP) + now;
      if (STEP != NORTH && STEP != NORTH_WEST && STEP != NORTH_EAST) read ^= load<u32>(neighbor);
      if (STEP != SOUTH && STEP != SOUTH_WEST && STEP != SOUTH_EAST) read ^= load<u32>(neighbor, 64);
    }
  }
  store<u32>(PREFETCHED, read);
}

/* Each of these two is compiled only if it is used, and Life's keeps more in registers. They give the end of `WAKINGS`. */

export function stepBatchOfLife(count: i32): usize {
  return stepBatch(count, true);
}

export function stepBatchByRule(count: i32): usize {
  return stepBatch(count, false);
}

// @inline
function stepBatch(count: i32, inLife: bool): usize {
  const now = phase;
  let waking = WAKINGS;
  for (let i = 0; i < count; i++) waking += stepTile(load<usize>(4 * i, BATCH), now, waking, inLife);
  return waking;
}

/** Which flags are written hangs on a whole step, and would hold up the reads of the next. */
function wakeNeighbors(end: usize): void {
  const flags = awakeNext;
  for (let at = WAKINGS; at < end; at += WAKING_BYTES) {
    // @unroll 8
    {
      store<u8>(flags + load<usize>(at, STEP * 4), 1);
    }
  }
}

// @inline
function stepTile(tile: usize, now: usize, waking: usize, inLife: bool): usize {
  const center = tile + now;
  const west = neighborOf(tile, WEST) + now;
  const east = neighborOf(tile, EAST) + now;
  if (HAS_STATES && family > HISTORY) evolveByCell(tile, now);
  else {
    // prettier-ignore
    evolveBlock(
      inLife, NEXT, west, center, east, 16,
      rowsAbove(west, neighborOf(tile, NORTH_WEST) + now),
      rowsAbove(center, neighborOf(tile, NORTH) + now),
      rowsAbove(east, neighborOf(tile, NORTH_EAST) + now),
      rowsBelow(west, neighborOf(tile, SOUTH_WEST) + now),
      rowsBelow(center, neighborOf(tile, SOUTH) + now),
      rowsBelow(east, neighborOf(tile, SOUTH_EAST) + now),
    );
    if (HAS_STATES && family == GENERATIONS) ageDyingCells(center);
    if (HAS_STATES && family == HISTORY) markHistory(tile, now);
  }
  const none = i32x4.splat(0);
  let top = none;
  let bottom = none;
  let changes = none;
  let next = NEXT;
  let older = tile + (now ^ BLOCK_BYTES);
  let plane = 1;
  do {
    if (headerOf(tile).onRim && keepOnBoard(tile, next, older)) addChores(tile, SEW);
    // @unroll 8
    {
      const cells = v128.load(next, STEP * 16);
      const changed = v128.xor(cells, v128.load(older, STEP * 16));
      if (STEP == 0) top = HAS_STATES ? v128.or(top, changed) : changed;
      if (STEP == 7) bottom = HAS_STATES ? v128.or(bottom, changed) : changed;
      changes = v128.or(changes, changed);
      v128.store(older, cells, STEP * 16);
    }
    if (HAS_STATES) {
      next += BLOCK_BYTES;
      older = tile + (now ^ BLOCK_BYTES) + planeOffset(plane);
    }
  } while (HAS_STATES && plane++ < planeCount);
  // Which edges change is close to random, so waking takes no branches.
  const rows = v128.shuffle<u32>(top, bottom, 0, 7, 0, 7);
  changes = v128.or(changes, v128.shuffle<u32>(changes, changes, 2, 3, 0, 1));
  changes = v128.or(changes, v128.shuffle<u32>(changes, changes, 1, 0, 3, 2));
  const calmSides = i32x4.eq(v128.and(v128.shuffle<u64>(rows, changes, 0, 2), v128.load(EDGES)), none);
  const calmCorners = i32x4.eq(v128.and(rows, v128.load(EDGES, 16)), none);
  v128.store(waking, v128.andnot(flagsOfNeighbors(tile, NORTH), calmSides));
  v128.store(waking, v128.andnot(flagsOfNeighbors(tile, NORTH_WEST), calmCorners), 16);
  store<u8>(
    awakeNext + flagOf(tile),
    load<u8>(awakeNext + flagOf(tile)) | i32(i32x4.extract_lane(changes, 0) != 0),
  );
  const touched = (i32x4.bitmask(calmSides) | (i32x4.bitmask(calmCorners) << 4)) ^ 255;
  if (touched & headerOf(tile).missing) addChores(tile, touched & headerOf(tile).missing);
  return WAKING_BYTES * usize(touched != 0);
}

/**
 * Leaves the cells beyond the board as they were: they are ghosts, and only seams change them.
 * True if any cell on the board changes.
 */
export function keepOnBoard(tile: usize, next: usize, older: usize): bool {
  const columns = i32x4.splat(columnsOnBoard(headerOf(tile).x));
  const rows = i32x4.splat(rowsOnBoard(headerOf(tile).y));
  let rowBits = i32x4(1, 1 << 8, 1 << 16, 1 << 24);
  let changes = i32x4.splat(0);
  for (let offset: usize = 0; offset < BLOCK_BYTES; offset += 16, rowBits = i32x4.shl(rowBits, 1)) {
    const onBoard = v128.and(columns, i32x4.eq(v128.and(rows, rowBits), rowBits));
    const before = v128.load(older + offset);
    const changed = v128.and(v128.xor(v128.load(next + offset), before), onBoard);
    v128.store(next + offset, v128.xor(before, changed));
    changes = v128.or(changes, changed);
  }
  return v128.any_true(changes);
}

/** Reports the tiles that touch a region, by looking them up where that is less work than trying all. */
export function reportTiles(left: f64, top: f64, right: f64, bottom: f64): void {
  // The second block of a tile in quarters juts out by a cell.
  left -= f64(isQuartered);
  top -= f64(isQuartered);
  if ((right - left + 32) * (bottom - top + 32) < 256.0 * tileCount) {
    for (let y = (<i64>top) & ~31; y < <i64>bottom; y += 32) {
      for (let x = (<i64>left) & ~31; x < <i64>right; x += 32) {
        const tile = findTile(x, y);
        if (tile) reportTile(tile);
      }
    }
    return;
  }
  for (let tile = firstTile; tile < tilesEnd; tile += tileBytes()) {
    const x = <f64>headerOf(tile).x;
    const y = <f64>headerOf(tile).y;
    if (headerOf(tile).inUse && x < right && y < bottom && x + 32 > left && y + 32 > top) reportTile(tile);
  }
}

/** Reports that many tiles, in the order in which they are kept. True if there are more. */
export function reportTilesFrom(first: i32, count: i32): bool {
  let tile = firstTile + first * tileBytes();
  for (; count > 0 && tile < tilesEnd; count--, tile += tileBytes())
    if (headerOf(tile).inUse) reportTile(tile);
  return tile < tilesEnd;
}

export function reportTile(tile: usize): void {
  if (!HAS_STATES && isQuartered) return reportQuarters(tile, phase);
  const block = tile + phase;
  let cells = i32x4.splat(0);
  // @unroll 8
  {
    let occupied = v128.load(block, STEP * 16);
    for (let plane = 1; HAS_STATES && plane <= stateBits; plane++)
      occupied = v128.or(occupied, v128.load(block + planeOffset(plane), STEP * 16));
    if (HAS_STATES) v128.store(NEXT, occupied, STEP * 16);
    cells = v128.or(cells, occupied);
  }
  if (!v128.any_true(cells)) return;
  putInRows(HAS_STATES ? NEXT : block, TILE_ROWS);
  for (let plane = 1; HAS_STATES && plane <= stateBits; plane++)
    putInRows(block + planeOffset(plane), TILE_ROWS + plane * BLOCK_BYTES);
  report(headerOf(tile).x, headerOf(tile).y);
}

// @inline
function putInRows(block: usize, rows: usize): void {
  transpose(block, rows);
  transpose(block + 64, rows + 16);
}

/** Puts four vectors of a block in the order of their rows: each lane makes four rows, eight from the last. */
// @inline
function transpose(from: usize, to: usize): void {
  const a = v128.shuffle<u32>(v128.load(from), v128.load(from, 16), 0, 4, 1, 5);
  const b = v128.shuffle<u32>(v128.load(from, 32), v128.load(from, 48), 0, 4, 1, 5);
  const c = v128.shuffle<u32>(v128.load(from), v128.load(from, 16), 2, 6, 3, 7);
  const d = v128.shuffle<u32>(v128.load(from, 32), v128.load(from, 48), 2, 6, 3, 7);
  v128.store(to, v128.shuffle<u64>(a, b, 0, 2));
  v128.store(to, v128.shuffle<u64>(a, b, 1, 3), 32);
  v128.store(to, v128.shuffle<u64>(c, d, 0, 2), 64);
  v128.store(to, v128.shuffle<u64>(c, d, 1, 3), 96);
}

/** Roughly what share of the busy tiles are copies of another, which hints at how HashLife would fare. */
export function tileRepetition(): f64 {
  memory.fill(SEEN, 0, SEEN_BYTES);
  let busy = 0;
  let copies = 0;
  for (let tile = firstTile; tile < tilesEnd && busy < MOST_LOOKED_AT; tile += tileBytes()) {
    if (!load<u8>(awake + flagOf(tile))) continue;
    let hash: u64 = 0;
    for (let word = 0; word < 16; word++)
      hash = (rotl<u64>(hash, 29) ^ load<u64>(tile + phase + word * 8)) * 0x9e3779b97f4a7c15;
    if (hash == 0) continue;
    const bit = <u32>(((hash ^ (hash >> 32)) * 0xbf58476d1ce4e5b9) >> 48);
    const byte = <u32>load<u8>(SEEN + (bit >> 3));
    store<u8>(SEEN + (bit >> 3), byte | (1 << (bit & 7)));
    copies += (byte >> (bit & 7)) & 1;
    busy++;
  }
  return busy == 0 ? 0 : <f64>copies / busy;
}
