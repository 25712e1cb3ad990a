import { branchAt, join, LEAF_LEVEL, leafOf } from './node-store';
import { statesInRow, TILE_ROWS } from './readout';
import { evolveCells, hasMarks, higherOfPairs, packStates, ranksOf, ROW_BYTES } from './states';

/* HashLife's leaves where there are more than two states: 4×4 cells of a byte each, row by row. */

const STATES = memory.data(32 * 64, 16);
const LATER = STATES + 8 * 64;

// @inline
function byteLeafOf(states: v128): usize {
  return leafOf(states, i32x4.splat(0));
}

// @inline
function leafAt(corner: usize): usize {
  return byteLeafOf(
    i32x4(load<i32>(corner), load<i32>(corner, 64), load<i32>(corner, 128), load<i32>(corner, 192)),
  );
}

// @inline
function putLeaf(leaf: usize, corner: usize): void {
  // @unroll 4
  {
    store<u32>(corner, load<u32>(leaf, STEP * 4), STEP * 64);
  }
}

export function centerOfByteLeaves(nw: usize, ne: usize, sw: usize, se: usize): usize {
  const north = v128.shuffle<u16>(v128.load(nw), v128.load(ne), 4, 12, 5, 13, 6, 14, 7, 15);
  const south = v128.shuffle<u16>(v128.load(sw), v128.load(se), 0, 8, 1, 9, 2, 10, 3, 11);
  return byteLeafOf(v128.shuffle<u16>(north, south, 2, 1, 6, 5, 10, 9, 14, 13));
}

/** The center of a square of four leaves, one or two generations on. */
export function evolveByteLeaves(node: usize, generations: i32): usize {
  // @unroll 4
  {
    putLeaf(load<usize>(node, STEP * 4), STATES + (STEP & 1) * 4 + (STEP >> 1) * 4 * ROW_BYTES);
  }
  let from = STATES;
  let to = LATER;
  if (generations == 2) {
    for (let row = ROW_BYTES; row < 7 * ROW_BYTES; row += ROW_BYTES) evolveCells(from + row, to + row, 0x7e);
    from = LATER;
    to = STATES;
  }
  for (let row = 2 * ROW_BYTES; row < 6 * ROW_BYTES; row += ROW_BYTES)
    evolveCells(from + row, to + row, 0x3c);
  return leafAt(to + 2 * ROW_BYTES + 2);
}

/** The node for the planes in `TILE_ROWS`. */
export function nodeOfPlanes(): usize {
  for (let row = 0; row < 32; row++) {
    v128.store(STATES + row * ROW_BYTES, statesInRow(row, 0));
    v128.store(STATES + row * ROW_BYTES, statesInRow(row, 1), 16);
  }
  return nodeAt(STATES, 5);
}

function nodeAt(corner: usize, level: i32): usize {
  if (level == LEAF_LEVEL) return leafAt(corner);
  const half = 1 << --level;
  const south = corner + half * ROW_BYTES;
  return join(
    nodeAt(corner, level),
    nodeAt(corner + half, level),
    nodeAt(south, level),
    nodeAt(south + half, level),
  );
}

/** Puts the planes of a 32×32 node in `TILE_ROWS`. */
export function readPlanes(node: usize): void {
  putNode(node, STATES, 5);
  for (let row = 0; row < 32; row++) {
    const states = STATES + row * ROW_BYTES;
    packStates(v128.load(states), v128.load(states, 16), TILE_ROWS + row * 4);
  }
}

function putNode(node: usize, corner: usize, level: i32): void {
  const half = 1 << --level;
  // @unroll 4
  {
    const quarter = corner + (STEP & 1) * half + (STEP >> 1) * half * ROW_BYTES;
    if (level == LEAF_LEVEL) putLeaf(load<usize>(node, STEP * 4), quarter);
    else putNode(load<usize>(node, STEP * 4), quarter, level);
  }
}

export function populationOfByteLeaf(leaf: usize): i32 {
  const live = v128.and(v128.load(leaf), i8x16.splat(hasMarks() ? 1 : -1));
  return 16 - popcnt(i8x16.bitmask(i8x16.eq(live, i8x16.splat(0))));
}

/** The highest rank of any state in a node. */
export function rankOfNode(node: usize, level: i32): u8 {
  if (!node) return 0;
  if (level == LEAF_LEVEL) {
    let ranks = ranksOf(v128.load(node));
    for (let i = 0; i < 4; i++) ranks = higherOfPairs(ranks, ranks);
    return i8x16.extract_lane_u(ranks, 0);
  }
  const branch = branchAt(node);
  if (branch.rank == 0) {
    for (let i = 0; i < 4; i++)
      branch.rank = max(branch.rank, rankOfNode(load<usize>(node + i * 4), level - 1));
  }
  return branch.rank;
}
