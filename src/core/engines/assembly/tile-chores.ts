import { Seam, seamAt, seamCount } from './board';
import { rowOffset } from './kernel';
import {
  AWAKE,
  awake,
  createNeighbor,
  createTile,
  headerOf,
  findTile,
  flagOf,
  neighborOf,
} from './tile-store';
import { anyPlaneOffset, planeCount } from './tile-store';
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from './tile-store';

/*
 * Whatever may need a new tile waits until the generation is whole, so that running out of memory spoils
 * nothing. A tile's chores are a bit for each neighbor to wake, and one to copy its cells across the seams.
 * Doing a chore twice is harmless.
 */

export const SEW = 1 << 8;

let firstWithChores: usize = 0;
/** How many cells have been copied across seams. */
export let cellsSewn: f64 = 0;

export function clearChores(): void {
  firstWithChores = 0;
}

export function addChores(tile: usize, chores: i32): void {
  if (chores == 0) return;
  const header = headerOf(tile);
  if (header.chores == 0) {
    header.nextWithChores = firstWithChores;
    firstWithChores = tile;
  }
  header.chores |= <u16>chores;
}

/** Takes a tile off the list, and its chores with it. 0 if none is left. */
export function takeTileWithChores(): usize {
  const tile = firstWithChores;
  if (!tile) return 0;
  firstWithChores = headerOf(tile).nextWithChores;
  headerOf(tile).chores = 0;
  return tile;
}

/** The directions in which changes touch a neighbor, from their top row, bottom row and first and last columns. */
// @inline
export function touchedBy(top: u32, bottom: u32, west: bool, east: bool): i32 {
  const sides =
    (i32(top != 0) << NORTH) | (i32(bottom != 0) << SOUTH) | (i32(west) << WEST) | (i32(east) << EAST);
  const northern = ((top & 1) << NORTH_WEST) | ((top >> 31) << NORTH_EAST);
  return sides | northern | ((bottom & 1) << SOUTH_WEST) | ((bottom >> 31) << SOUTH_EAST);
}

/** Readies the cells at offset `phase` to be stepped. False if memory ran out, with chores left to do. */
export function doChores(phase: usize): bool {
  while (firstWithChores) {
    const chores = <i32>headerOf(firstWithChores).chores;
    const tile = takeTileWithChores();
    if (wakeNeighbors(tile, chores & ~SEW) && (!(chores & SEW) || sewTile(tile, phase))) continue;
    addChores(tile, chores);
    return false;
  }
  return true;
}

function wakeNeighbors(tile: usize, directions: i32): bool {
  for (; directions; directions &= directions - 1) {
    let neighbor = neighborOf(tile, ctz(directions));
    if (!neighbor) neighbor = createNeighbor(tile, ctz(directions));
    if (!neighbor) return false;
    store<u8>(awake + flagOf(neighbor), AWAKE);
  }
  return true;
}

function sewTile(tile: usize, phase: usize): bool {
  for (let plane = 0; plane < planeCount; plane++) {
    const block = phase + anyPlaneOffset(plane);
    for (let i = 0; i < seamCount; i++) if (!seamAt(i).dead && !sew(tile, block, seamAt(i))) return false;
  }
  return true;
}

/** Copies the part of a seam that starts in this tile, and wakes whatever a changed ghost touches. */
function sew(tile: usize, phase: usize, seam: Seam): bool {
  const x = seam.fromX - headerOf(tile).x;
  const y = seam.fromY - headerOf(tile).y;
  const down = seam.fromDown;
  const across = down ? x : y;
  const start = down ? y : x;
  if (across < 0 || across >= 32 || start >= 32 || start + seam.length <= 0) return true;
  const first = <i32>max<i64>(start, 0);
  const end = <i32>min<i64>(start + seam.length, 32);
  let line: u32 = 0;
  if (!down) line = load<u32>(tile + phase + rowOffset(<i32>across));
  else
    for (let i = first; i < end; i++)
      line |= ((load<u32>(tile + phase + rowOffset(i)) >> (<u32>across)) & 1) << i;
  cellsSewn += end - first;

  const dx = seam.toDx;
  const dy = seam.toDy;
  // The ghosts lie in one tile or two.
  for (let i = first; i < end;) {
    const ghostX = seam.toX + (i - start) * dx;
    const ghostY = seam.toY + (i - start) * dy;
    let column = (<i32>ghostX) & 31;
    let row = (<i32>ghostY) & 31;
    const along = dx != 0 ? column : row;
    const count = min(end - i, dx + dy > 0 ? 32 - along : along + 1);
    const mask: u32 = (<u32>-1) >> (32 - count);
    let bits = (line >> i) & mask;
    i += count;
    let target = findTile(ghostX & ~31, ghostY & ~31);
    if (!target && bits == 0) continue;
    if (!target) target = createTile(ghostX & ~31, ghostY & ~31);
    if (!target) return false;
    if (dx == 1) setGhosts(target, phase, row, mask << column, bits << column);
    else {
      for (let n = 0; n < count; n++, bits >>= 1, column += dx, row += dy) {
        setGhosts(target, phase, row, 1 << column, (bits & 1) << column);
      }
    }
  }
  return true;
}

// @inline
function setGhosts(tile: usize, phase: usize, row: i32, mask: u32, bits: u32): void {
  const word = tile + phase + rowOffset(row);
  const changes = (load<u32>(word) & mask) ^ bits;
  if (changes != 0) {
    store<u32>(word, load<u32>(word) ^ changes);
    store<u8>(awake + flagOf(tile), 1);
    addChores(
      tile,
      touchedBy(row == 0 ? changes : 0, row == 31 ? changes : 0, (changes & 1) != 0, changes >> 31 != 0),
    );
  }
}
