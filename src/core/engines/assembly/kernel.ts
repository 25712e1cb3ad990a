import { eastOf, westOf } from './lanes';
import { evolveLife } from './life';
import { lookUp } from './lookup';
import { vectorAt } from './memory';

/*
 * The one place where two-state cells evolve. A vector holds 128 cells, as four 32-bit lanes of a row each, with
 * bit x as column x. A block is eight vectors, in which each lane lies just below the same lane of the
 * vector before. Whoever calls says where a block and its surroundings are.
 *
 * Life has adders of its own. For any other rule, the kernel lines up the neighbors, and leaves the rest to a
 * circuit or a table from the host.
 */

/** `planes` holds ten rows, each as three vectors: the west neighbors, the cells, the east neighbors. A pair has four. */
declare function runCircuit(planes: usize, out: usize, stride: usize, isPair: bool): void;
/** The same, from an odd generation of a rule with B0, which takes turns between two rules. */
declare function runOddCircuit(planes: usize, out: usize, stride: usize, isPair: bool): void;

export const BLOCK_BYTES: usize = 128;

const PLANES = memory.data(30 * 16, 64);

export let isLife = true;
export let hasCircuit = false;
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

/**
 * Writes the next generation of the block at `center` to `out`. Its vectors are `stride` bytes apart, as
 * are those of the blocks `west` and `east` of it. The six vectors are the rows just above and below those
 * three. `inLife` is `isLife`, which a caller can make a constant.
 */
// @inline
// prettier-ignore
export function evolveBlock(
  inLife: bool, out: usize, west: usize, center: usize, east: usize, stride: usize,
  aboveWest: v128, above: v128, aboveEast: v128, belowWest: v128, below: v128, belowEast: v128,
): void {
  const nw = westOf(above, aboveWest), ne = eastOf(above, aboveEast);
  const sw = westOf(below, belowWest), se = eastOf(below, belowEast);
  if (inLife) {
    evolveLife(out, west, center, east, stride, nw, above, ne, sw, below, se);
  } else {
    storePlanes(0, nw, above, ne);
    storePlanes(9, sw, below, se);
    // @unroll 8
    {
      const cells = vectorAt(center + STEP * stride);
      storePlanes(STEP + 1, westOf(cells, vectorAt(west + STEP * stride)), cells, eastOf(cells, vectorAt(east + STEP * stride)));
    }
    applyRule(out, stride, 0);
  }
}

/** The same for any rule but Life, and a block whose edges do not matter. It is `ahead` of `generation` by that many. */
// @inline
export function evolveLoneBlock(out: usize, block: usize, ahead: i32): void {
  storeLonePlanes(0, rowsAbove(block, block));
  storeLonePlanes(9, rowsBelow(block, block));
  // @unroll 8
  {
    storeLonePlanes(STEP + 1, v128.load(block, STEP * 16));
  }
  applyRule(out, 16, ahead);
}

// @inline
export function storePlanes(row: usize, left: v128, cells: v128, right: v128): void {
  v128.store(PLANES + row * 48, left);
  v128.store(PLANES + row * 48 + 16, cells);
  v128.store(PLANES + row * 48 + 32, right);
}

// @inline
function storeLonePlanes(row: usize, cells: v128): void {
  storePlanes(row, i32x4.add(cells, cells), cells, i32x4.shr_u(cells, 1));
}

// @inline
function applyRule(out: usize, stride: usize, ahead: i32): void {
  if (hasCircuit) applyCircuit(out, stride, ahead, false);
  else lookUp(PLANES, out, stride);
}

// @inline
export function applyCircuit(out: usize, stride: usize, ahead: i32, isPair: bool): void {
  if (isOddStep(ahead)) runOddCircuit(PLANES, out, stride, isPair);
  else runCircuit(PLANES, out, stride, isPair);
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
