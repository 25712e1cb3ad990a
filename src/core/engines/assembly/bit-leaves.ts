import { evolveLoneBlock } from './kernel';
import { highHalves, highLanes, lowHalves, lowLanes, storeTurned, weave } from './lanes';
import { evolveLifeRows } from './life';
import { branchAt, leafOf } from './node-store';

/* HashLife's leaves where there are two states: 16 rows of 16 cells. */

const BLOCKS = memory.data(256, 256);
const ROWS = memory.data(32 * 16, 64);

export function centerOfBitLeaves(nw: usize, ne: usize, sw: usize, se: usize): usize {
  const top = v128.or(i16x8.shr_u(v128.load(nw, 16), 8), i16x8.shl(v128.load(ne, 16), 8));
  return leafOf(top, v128.or(i16x8.shr_u(v128.load(sw), 8), i16x8.shl(v128.load(se), 8)));
}

/** Writes the center of a square of four leaves, up to eight generations on, as the 32 bytes of a leaf. Not for Life. */
export function evolveBitLeaves(node: usize, generations: i32, leaf: usize): void {
  const square = branchAt(node);
  // @unroll 2
  {
    const a = weave(STEP, v128.load(square.nw), v128.load(square.ne));
    const b = weave(STEP, v128.load(square.nw, 16), v128.load(square.ne, 16));
    const c = weave(STEP, v128.load(square.sw), v128.load(square.se));
    const d = weave(STEP, v128.load(square.sw, 16), v128.load(square.se, 16));
    storeRows(BLOCKS + STEP * 64, lowLanes(a, b), lowLanes(c, d));
    storeRows(BLOCKS + STEP * 64 + 32, highLanes(a, b), highLanes(c, d));
  }
  let block = BLOCKS;
  // Whatever comes in at the edges has no time to reach the center.
  for (let i = 0; i < generations; i++, block ^= 128) evolveLoneBlock(block ^ 128, block, i);
  const first = centerRows(block);
  const second = centerRows(block + 64);
  v128.store(leaf, lowHalves(first, second));
  v128.store(leaf, highHalves(first, second), 16);
}

/**
 * The same for four squares of Life and four leaves in a row. Each square has a lane, so rows that can no longer
 * reach the center are left out, which saves a third of the work.
 */
// prettier-ignore
export function evolveFourOfLife(a: usize, b: usize, c: usize, d: usize, generations: i32, leaves: usize): void {
  // @unroll 8
  {
    storeTurned(ROWS + STEP * 64, 16, rowsOf(a, STEP), rowsOf(b, STEP), rowsOf(c, STEP), rowsOf(d, STEP));
  }
  const first = ROWS + 16 * (8 - generations);
  for (let count = 16 + 2 * generations; count > 16; count -= 2) evolveLifeRows(first, count);
  // @unroll 2
  {
    const rows = first + STEP * 128;
    storeTurned(leaves + STEP * 16, 32, middlesOf(rows), middlesOf(rows + 32), middlesOf(rows + 64), middlesOf(rows + 96));
  }
}

/** One of the eight bands of four rows in a square of four leaves. */
// @inline
export function rowsOf(node: usize, band: i32): v128 {
  const leaves = node + (band >> 2) * 8;
  const offset = (band & 2) * 8;
  return weave(band & 1, v128.load(load<usize>(leaves) + offset), v128.load(load<usize>(leaves, 4) + offset));
}

/** In each lane, the middle 16 cells of a row and then those of the next. */
// @inline
function middlesOf(rows: usize): v128 {
  return v128.shuffle<u16>(
    i32x4.shr_u(v128.load(rows), 8),
    i32x4.shl(v128.load(rows, 16), 8),
    0,
    9,
    2,
    11,
    4,
    13,
    6,
    15,
  );
}

// @inline
function storeRows(at: usize, north: v128, south: v128): void {
  v128.store(at, lowHalves(north, south));
  v128.store(at, highHalves(north, south), 16);
}

/** From four vectors of a block, the middle 16 cells of their second lanes, and then of their third. */
// @inline
function centerRows(at: usize): v128 {
  const a = weave(0, middleOf(v128.load(at)), middleOf(v128.load(at, 16)));
  const b = weave(0, middleOf(v128.load(at, 32)), middleOf(v128.load(at, 48)));
  return v128.shuffle<u32>(a, b, 0, 4, 2, 6);
}

// @inline
function middleOf(rows: v128): v128 {
  return v128.shuffle<u8>(rows, rows, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4);
}
