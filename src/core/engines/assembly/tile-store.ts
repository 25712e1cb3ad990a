import { reachesRim } from './board';
import { claim, heapStart, roundUp } from './memory';

/*
 * Where tiles are kept. The heap holds the tiles, then two sets of wake flags (a byte a tile), then a hash
 * table by position. Only the tiles stay where they are when it grows. Tile 0 is the empty plane.
 */

export const NORTH = 0;
export const SOUTH = 1;
export const WEST = 2;
export const EAST = 3;
export const NORTH_WEST = 4;
export const SOUTH_EAST = 5;
export const NORTH_EAST = 6;
export const SOUTH_WEST = 7;

const STEPS_X = memory.data<i8>([0, 0, -32, 32, -32, 32, 32, -32]);
const STEPS_Y = memory.data<i8>([-32, 32, 0, 0, -32, 32, -32, 32]);

/**
 * A tile is two blocks of cells, for even and odd generations, then eight neighbors, then this header, then
 * two more blocks for each further plane.
 */
// @unmanaged
export class TileHeader {
  x: i64;
  y: i64;
  /** In its hash bucket, or among the free tiles. */
  next: usize;
  nextWithChores: usize;
  chores: u16;
  /** A bit for each direction in which there is no tile. */
  missing: u8;
  onRim: bool;
  inUse: bool;
}

const NEIGHBORS: usize = 256;
const HEADER: usize = 288;
const TWO_STATE_BYTES: usize = 320;
const PLANE_BYTES: usize = 256;
/** So that the population of any sample fits in 32 bits. */
const MOST_TILES = 4_000_000;

/** A flag that wakes all of a tile: see `quarters.ts`. */
export const AWAKE: u8 = 15;

export let planeCount = 1;
export let firstTile: usize = 0;
export let tilesEnd: usize = 0;
export let tileCount = 0;
/** Tiles to step in this generation, and in the next. */
export let awake: usize = 0;
export let awakeNext: usize = 0;

let roomEnd: usize = 0;
let limitEnd: usize = 0;
let freeTiles: usize = 0;
let flagBytes: usize = 0;
let buckets: usize = 0;
let bucketShift: u64 = 0;

// @inline
export function tileBytes(): usize {
  return HAS_STATES ? planeOffset(planeCount) : TWO_STATE_BYTES;
}

/** Where any plane but the first starts in a tile. */
// @inline
export function planeOffset(plane: i32): usize {
  return TWO_STATE_BYTES - PLANE_BYTES + plane * PLANE_BYTES;
}

/** The same for any plane. */
// @inline
export function anyPlaneOffset(plane: i32): usize {
  return plane == 0 ? 0 : planeOffset(plane);
}

// @inline
export function headerOf(tile: usize): TileHeader {
  return changetype<TileHeader>(tile + HEADER);
}

// @inline
export function neighborOf(tile: usize, direction: i32): usize {
  return load<usize>(tile + direction * 4, NEIGHBORS);
}

/** Tiles are more than 256 bytes long, so this tells them apart without a division. */
// @inline
export function flagOf(tile: usize): usize {
  return tile >> 8;
}

/** The flags of the neighbors in four directions, from that one on. */
// @inline
export function flagsOfNeighbors(tile: usize, direction: i32): v128 {
  return i32x4.shr_u(v128.load(tile + direction * 4, NEIGHBORS), 8);
}

// @inline
export function tileOfFlag(flag: usize): usize {
  return roundUp(flag << 8, tileBytes());
}

/** A bit for each of the 64 flags at that address. */
// @inline
export function flagsSetFrom(flags: usize): u64 {
  let sleeping: u64 = 0;
  // @unroll 4
  {
    sleeping |= (<u64>i8x16.bitmask(i8x16.eq(v128.load(flags, STEP * 16), i32x4.splat(0)))) << (STEP * 16);
  }
  return ~sleeping;
}

export function swapFlags(): void {
  const next = awakeNext;
  awakeNext = awake;
  awake = next;
}

export function clearStore(memoryBytes: i32, planes: i32): bool {
  planeCount = planes;
  // Besides itself, a tile needs its flags and its share of the table.
  const bytesInAll = <i32>tileBytes() + 10 + 2 * planes;
  firstTile = tilesEnd = roomEnd = roundUp(heapStart, tileBytes());
  limitEnd = firstTile + min(memoryBytes / bytesInAll, MOST_TILES) * tileBytes();
  freeTiles = flagBytes = 0;
  tileCount = 0;
  return grow();
}

function grow(): bool {
  const end = min(roomEnd + max(roomEnd - firstTile, 64 * tileBytes()), limitEnd);
  if (end == roomEnd) return false;
  // Flags are read 64 at a time, from any place.
  const bytes = roundUp(flagOf(end) + 64, 64);
  const bucketBits = 32 - clz(<u32>((end - firstTile) / tileBytes()));
  // The new flags lie wholly past the old ones, however little the last growth adds.
  const flags = max(end, flagBytes == 0 ? 0 : buckets);
  if (!claim(flags + 2 * bytes + (4 << bucketBits))) return false;
  memory.fill(flags, 0, 2 * bytes + (4 << bucketBits));
  memory.copy(flags, awake, flagBytes);
  memory.copy(flags + bytes, awakeNext, flagBytes);
  awake = flags;
  awakeNext = flags + bytes;
  flagBytes = bytes;
  buckets = flags + 2 * bytes;
  bucketShift = 64 - bucketBits;
  roomEnd = end;
  for (let tile = firstTile; tile < tilesEnd; tile += tileBytes()) if (headerOf(tile).inUse) enter(tile);
  return true;
}

// @inline
function bucketOf(x: i64, y: i64): usize {
  return (
    buckets +
    4 * <usize>((<u64>x * 0x04f1bbcdcbfa53e1 + <u64>y * 0x061c8864680b583f * 0x2545f491) >> bucketShift)
  );
}

function enter(tile: usize): void {
  const bucket = bucketOf(headerOf(tile).x, headerOf(tile).y);
  headerOf(tile).next = load<usize>(bucket);
  store<usize>(bucket, tile);
}

/** The tile whose top left is (x, y), or 0. */
export function findTile(x: i64, y: i64): usize {
  let tile = load<usize>(bucketOf(x, y));
  while (tile && (headerOf(tile).x != x || headerOf(tile).y != y)) tile = headerOf(tile).next;
  return tile;
}

/** A new empty tile, linked to its neighbors, or 0 if there is no memory for it. */
export function createTile(x: i64, y: i64): usize {
  let tile = freeTiles;
  if (tile) {
    freeTiles = headerOf(tile).next;
  } else {
    if (tilesEnd == roomEnd && !grow()) return 0;
    tile = tilesEnd;
    tilesEnd += tileBytes();
  }
  // @unroll 20
  {
    v128.store(tile, i32x4.splat(0), STEP * 16);
  }
  if (HAS_STATES) memory.fill(tile + TWO_STATE_BYTES, 0, tileBytes() - TWO_STATE_BYTES);
  const header = headerOf(tile);
  header.x = x;
  header.y = y;
  header.inUse = true;
  header.onRim = reachesRim(x, y);
  for (let direction = 0; direction < 8; direction++) {
    const neighbor = findTile(x + load<i8>(STEPS_X + direction), y + load<i8>(STEPS_Y + direction));
    link(tile, direction, neighbor);
    if (neighbor) link(neighbor, direction ^ 1, tile);
  }
  enter(tile);
  tileCount++;
  return tile;
}

export function createNeighbor(tile: usize, direction: i32): usize {
  const header = headerOf(tile);
  return createTile(header.x + load<i8>(STEPS_X + direction), header.y + load<i8>(STEPS_Y + direction));
}

// @inline
function link(tile: usize, direction: i32, neighbor: usize): void {
  store<usize>(tile + direction * 4, neighbor, NEIGHBORS);
  const others = (<i32>headerOf(tile).missing) & ~(1 << direction);
  headerOf(tile).missing = <u8>(others | (i32(neighbor == 0) << direction));
}

/** Frees each tile that is asleep and empty in both generations: it is no different from the empty plane. */
export function freeEmptyTiles(): void {
  for (let tile = firstTile; tile < tilesEnd; tile += tileBytes()) {
    if (load<u8>(awake + flagOf(tile)) | load<u8>(awakeNext + flagOf(tile))) continue;
    const header = headerOf(tile);
    if (!header.inUse || header.chores) continue;
    let cells = i32x4.splat(0);
    // @unroll 16
    {
      cells = v128.or(cells, v128.load(tile, STEP * 16));
    }
    if (HAS_STATES) {
      for (let at = TWO_STATE_BYTES; at < tileBytes(); at += 16) cells = v128.or(cells, v128.load(tile + at));
    }
    if (!v128.any_true(cells)) freeTile(tile);
  }
}

export function freeTile(tile: usize): void {
  const header = headerOf(tile);
  for (let direction = 0; direction < 8; direction++) {
    const neighbor = neighborOf(tile, direction);
    if (neighbor) link(neighbor, direction ^ 1, 0);
  }
  let pointer = bucketOf(header.x, header.y);
  while (load<usize>(pointer) != tile) pointer = load<usize>(pointer) + HEADER + offsetof<TileHeader>('next');
  store<usize>(pointer, header.next);
  header.inUse = false;
  header.next = freeTiles;
  freeTiles = tile;
  tileCount--;
}
