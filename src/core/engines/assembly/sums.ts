import { boardBottom, boardLeft, boardRight, boardTop } from './board';
import { BLOCK_BYTES } from './kernel';
import { stateBits } from './states';
import { chunkSide, judgeTile, range, runFrom, sumChunk, workPerTile, wrap } from './sum-window';
import { addChores, takeTileWithChores } from './tile-chores';
import { ageDyingCells, NEXT } from './tile-planes';
import { awake, awakeNext, createTile, findTile, firstTile, flagOf, freeEmptyTiles } from './tile-store';
import { anyPlaneOffset, headerOf, planeCount, tileBytes, tilesEnd } from './tile-store';
import { fillTile, finishGeneration, keepOnBoard, phase } from './tiles';

/*
 * Rules of a higher range, on the tiles of Generations. The plane is cut into square chunks, and a chunk is
 * stepped only if a tile within range of it differs from two generations ago.
 */

const WORK_PER_GENERATION = 200;

let isMarked = false;
/** The chunk in hand, and how many of its tiles are still to be stepped. */
let chunkX: i64 = 0;
let chunkY: i64 = 0;
let tilesLeft = 0;

/** In about nanoseconds. */
export let sumsWork: f64 = 0;
/** Nothing changes, so the pattern repeats every two generations forever. */
export let sumsAsleep = false;
export let sumsOutOfMemory = false;

export function loadSumsTile(x: f64, y: f64): bool {
  isMarked = sumsAsleep = false;
  tilesLeft = 0;
  const tile = createTile(<i64>x, <i64>y);
  if (tile) fillTile(tile);
  return tile != 0;
}

/** Runs until it has done `generations` or that much work, which may be in the middle of a generation. */
export function runSums(generations: i32, budget: f64): i32 {
  const end = sumsWork + budget;
  sumsOutOfMemory = true;
  let done = 0;
  while (done < generations && sumsWork < end) {
    if (tilesLeft > 0) {
      if (!stepNextTile()) return done;
    } else if (!isMarked) {
      if (!markChunks()) freeEmptyTiles();
      if (!isMarked && !markChunks()) return done;
    } else if (!openNextChunk()) {
      finishGeneration(<i32>((tilesEnd - firstTile) >> 6));
      isMarked = false;
      done++;
      if (sumsAsleep) break;
    }
  }
  sumsOutOfMemory = false;
  return done;
}

/** Gives a chore to the first tile of each chunk that a change may reach. False if memory ran out. */
function markChunks(): bool {
  sumsAsleep = true;
  for (let tile = firstTile; tile < tilesEnd; tile += tileBytes()) {
    if (!load<u8>(awake + flagOf(tile))) continue;
    sumsAsleep = false;
    if (!markAround(headerOf(tile).x, headerOf(tile).y)) return (sumsAsleep = false);
    sumsWork += 40;
  }
  memory.fill(awake + flagOf(firstTile), 0, flagOf(tilesEnd) - flagOf(firstTile));
  sumsWork += WORK_PER_GENERATION + <f64>((tilesEnd - firstTile) >> 8);
  return (isMarked = true);
}

function markAround(left: i64, top: i64): bool {
  for (let y = max(top, boardTop) - range; y < min(top + 32, boardBottom) + range;) {
    const row = wrap(y, boardTop, boardBottom);
    for (let x = max(left, boardLeft) - range; x < min(left + 32, boardRight) + range;) {
      const column = wrap(x, boardLeft, boardRight);
      const first = tileAt(column & -chunkSide, row & -chunkSide);
      if (!first) return false;
      addChores(first, 1);
      x += runFrom(column, chunkSide, boardRight);
    }
    y += runFrom(row, chunkSide, boardBottom);
  }
  return true;
}

// @inline
function tileAt(x: i64, y: i64): usize {
  const tile = findTile(x, y);
  return tile ? tile : createTile(x, y);
}

function openNextChunk(): bool {
  const first = takeTileWithChores();
  if (!first) return false;
  chunkX = headerOf(first).x;
  chunkY = headerOf(first).y;
  if (!touchesBoard(chunkX, chunkY, chunkSide)) return true;
  tilesLeft = (chunkSide * chunkSide) >> 10;
  sumsWork += sumChunk(chunkX, chunkY);
  return true;
}

// @inline
function touchesBoard(x: i64, y: i64, side: i32): bool {
  return x < boardRight && y < boardBottom && x + side > boardLeft && y + side > boardTop;
}

/** False if memory ran out, with the tile still to be stepped. */
function stepNextTile(): bool {
  const left = ((tilesLeft - 1) << 5) & (chunkSide - 1);
  const top = (((tilesLeft - 1) << 5) / chunkSide) << 5;
  if (touchesBoard(chunkX + left, chunkY + top, 32)) {
    if (!stepTile(chunkX + left, chunkY + top)) return false;
    sumsWork += workPerTile();
  }
  tilesLeft--;
  return true;
}

function stepTile(x: i64, y: i64): bool {
  let tile = findTile(x, y);
  const anyLive = judgeTile(tile + phase, <i32>(x - chunkX), <i32>(y - chunkY));
  if (!tile && !anyLive) return true;
  if (!tile) tile = createTile(x, y);
  if (!tile) return false;
  if (stateBits > 0) ageDyingCells(tile + phase);
  let changes = i32x4.splat(0);
  for (let plane = 0; plane < planeCount; plane++) {
    const next = NEXT + plane * BLOCK_BYTES;
    const older = tile + (phase ^ BLOCK_BYTES) + anyPlaneOffset(plane);
    if (headerOf(tile).onRim) keepOnBoard(tile, next, older);
    // @unroll 8
    {
      changes = v128.or(changes, v128.xor(v128.load(next, STEP * 16), v128.load(older, STEP * 16)));
      v128.store(older, v128.load(next, STEP * 16), STEP * 16);
    }
  }
  if (v128.any_true(changes)) store<u8>(awakeNext + flagOf(tile), 1);
  return true;
}
