import { lookUp } from './lookup';
import { vectorAt } from './memory';

/*
 * The one place where two-state cells evolve. A vector holds 128 cells, as four 32-bit lanes of a row each, with
 * bit x as column x. A block is eight vectors, in which each lane lies just below the same lane of the
 * vector before. Whoever calls says where a block and its surroundings are.
 *
 * Life adds neighbors with bitwise adders. Each row is summed across once, as a two-bit number in two
 * vectors, and that sum serves the rows above and below it: 19 logic operations a vector in all. For any
 * other rule, the kernel lines up the neighbors, and leaves the rest to a circuit or a table from the host.
 */

/** `planes` holds ten rows, each as three vectors: the west neighbors, the cells, the east neighbors. */
declare function runCircuit(planes: usize, out: usize, stride: usize): void;
/** The same, from an odd generation of a rule with B0, which takes turns between two rules. */
declare function runOddCircuit(planes: usize, out: usize, stride: usize): void;

export const BLOCK_BYTES: usize = 128;

const PLANES = memory.data(30 * 16, 64);

export let isLife = true;
let hasCircuit = false;
/** 1 where even and odd generations have rules of their own, and otherwise 0. */
let takesTurns = 0;
/** Only its lowest bit matters. */
export let generation = 0;

export function useTwoRules(): void {
  takesTurns = 1;
}

export function setGeneration(value: i32): void {
  generation = value;
}

/** Whether the step that starts that many generations from now follows the rule for odd ones. */
// @inline
export function isOddStep(ahead: i32): bool {
  return ((generation + ahead) & takesTurns) != 0;
}

export function useCircuit(): void {
  isLife = false;
  hasCircuit = true;
}

export function useLookup(): void {
  isLife = false;
}

// @inline
export function westOf(cells: v128, west: v128, alone: bool): v128 {
  const moved = i32x4.add(cells, cells);
  return alone ? moved : v128.or(moved, i32x4.shr_u(west, 31));
}

// @inline
export function eastOf(cells: v128, east: v128, alone: bool): v128 {
  const moved = i32x4.shr_u(cells, 1);
  return alone ? moved : v128.or(moved, i32x4.shl(east, 31));
}

/** Life's next state, from the sums (ones, twos) of the three cells above, two beside and three below. */
// @inline
function life(cells: v128, a1: v128, a2: v128, m1: v128, m2: v128, b1: v128, b2: v128): v128 {
  const outer = v128.xor(a1, b1);
  const ones = v128.xor(outer, m1);
  const carry = v128.or(v128.and(a1, b1), v128.and(outer, m1));
  const oddTwos = v128.xor(v128.xor(a2, b2), v128.xor(m2, carry));
  const severalTwos = v128.or(v128.and(a2, b2), v128.and(m2, carry));
  return v128.and(v128.andnot(oddTwos, severalTwos), v128.or(ones, cells));
}

/**
 * Writes the next generation of the block at `center` to `out`. Its vectors are `stride` bytes apart, as
 * are those of the blocks `west` and `east` of it. The six vectors are the rows just above and below those
 * three. A block that is `alone` has nothing to either side. The block is `ahead` of `generation` by that many.
 */
// @inline
// prettier-ignore
export function evolveBlock(
  out: usize, west: usize, center: usize, east: usize, stride: usize, alone: bool, ahead: i32,
  aboveWest: v128, above: v128, aboveEast: v128, belowWest: v128, below: v128, belowEast: v128,
): void {
  const nw = westOf(above, aboveWest, alone), ne = eastOf(above, aboveEast, alone);
  const sw = westOf(below, belowWest, alone), se = eastOf(below, belowEast, alone);
  if (isLife) {
    evolveLife(out, west, center, east, stride, alone, nw, above, ne, sw, below, se);
  } else {
    storePlanes(0, nw, above, ne);
    storePlanes(9, sw, below, se);
    // @unroll 8
    {
      const cells = vectorAt(center + STEP * stride);
      const left = westOf(cells, alone ? cells : vectorAt(west + STEP * stride), alone);
      storePlanes(STEP + 1, left, cells, eastOf(cells, alone ? cells : vectorAt(east + STEP * stride), alone));
    }
    if (!hasCircuit) lookUp(PLANES, out, stride);
    else if (isOddStep(ahead)) runOddCircuit(PLANES, out, stride);
    else runCircuit(PLANES, out, stride);
  }
}

// @inline
function storePlanes(row: usize, left: v128, cells: v128, right: v128): void {
  v128.store(PLANES + row * 48, left);
  v128.store(PLANES + row * 48 + 16, cells);
  v128.store(PLANES + row * 48 + 32, right);
}

// @inline
// prettier-ignore
function evolveLife(
  out: usize, west: usize, center: usize, east: usize, stride: usize, alone: bool,
  nw: v128, n: v128, ne: v128, sw: v128, s: v128, se: v128,
): void {
  let above1 = v128.xor(v128.xor(nw, ne), n);
  let above2 = v128.or(v128.and(nw, ne), v128.and(v128.xor(nw, ne), n));
  let cells = vectorAt(center);
  let left = westOf(cells, alone ? cells : vectorAt(west), alone);
  let right = eastOf(cells, alone ? cells : vectorAt(east), alone);
  let beside1 = v128.xor(left, right);
  let beside2 = v128.and(left, right);
  let row1 = v128.xor(beside1, cells);
  let row2 = v128.or(beside2, v128.and(beside1, cells));
  // @unroll 8
  {
    const offset = (STEP + 1) * stride;
    const next = STEP == 7 ? s : vectorAt(center + offset);
    left = STEP == 7 ? sw : westOf(next, alone ? next : vectorAt(west + offset), alone);
    right = STEP == 7 ? se : eastOf(next, alone ? next : vectorAt(east + offset), alone);
    const nextBeside1 = v128.xor(left, right);
    const nextBeside2 = v128.and(left, right);
    const below1 = v128.xor(nextBeside1, next);
    const below2 = v128.or(nextBeside2, v128.and(nextBeside1, next));
    v128.store(out + STEP * stride, life(cells, above1, above2, beside1, beside2, below1, below2));
    above1 = row1; above2 = row2;
    row1 = below1; row2 = below2;
    beside1 = nextBeside1; beside2 = nextBeside2;
    cells = next;
  }
}

/**
 * Steps an even number of rows of Life, a vector each, with nothing to either side. The first and last are lost,
 * and the others move up by one.
 */
// @inline
// prettier-ignore
export function evolveLifeRows(rows: usize, count: i32): void {
  const top = vectorAt(rows);
  let left = westOf(top, top, true), right = eastOf(top, top, true);
  let above1 = v128.xor(v128.xor(left, right), top);
  let above2 = v128.or(v128.and(left, right), v128.and(v128.xor(left, right), top));
  let cells = vectorAt(rows + 16);
  left = westOf(cells, cells, true); right = eastOf(cells, cells, true);
  let beside1 = v128.xor(left, right), beside2 = v128.and(left, right);
  let row1 = v128.xor(beside1, cells), row2 = v128.or(beside2, v128.and(beside1, cells));
  for (const end = rows + 16 * (count - 2); rows < end; rows += 32) {
    // @unroll 2
    {
      const next = v128.load(rows, 32 + STEP * 16);
      left = westOf(next, next, true); right = eastOf(next, next, true);
      const nextBeside1 = v128.xor(left, right), nextBeside2 = v128.and(left, right);
      const below1 = v128.xor(nextBeside1, next), below2 = v128.or(nextBeside2, v128.and(nextBeside1, next));
      v128.store(rows, life(cells, above1, above2, beside1, beside2, below1, below2), STEP * 16);
      above1 = row1; above2 = row2;
      row1 = below1; row2 = below2;
      beside1 = nextBeside1; beside2 = nextBeside2;
      cells = next;
    }
  }
}

/*
 * Tiles and HashLife keep 32×32 cells as one block whose vector k holds rows k, k + 8, k + 16 and k + 24.
 * Only its first and last vectors then need their vertical neighbors shuffled.
 */

// @inline
export function rowsAbove(block: usize, north: usize): v128 {
  return v128.shuffle<i32>(v128.load(north, 112), v128.load(block, 112), 3, 4, 5, 6);
}

// @inline
export function rowsBelow(block: usize, south: usize): v128 {
  return v128.shuffle<i32>(v128.load(block), v128.load(south), 1, 2, 3, 4);
}

// @inline
export function rowOffset(y: i32): usize {
  return ((y & 7) << 4) + ((y >> 3) << 2);
}
