import { eastOf, westOf } from './lanes';
import { vectorAt } from './memory';

/*
 * Life, by bitwise adders on vectors of rows. Each cell is summed with the two beside it once, and that sum serves
 * three rows. It is kept as `ones` and `twos`, and is `mixed` if it is 1 or 2. Rows are finished in pairs, which share
 * the sum of both. That makes 16.5 logic operations a vector.
 */

/**
 * The next state of one row of a pair. `odd` and `both` compare the pair's sums, and the outer row is this one's other
 * neighbor. The circuit came from a search, and has no neat reading: the tests hold it to all 512 neighborhoods.
 */
// @inline
// prettier-ignore
function nextRow(
  cells: v128, ones: v128, oddOnes: v128, oddTwos: v128, bothTwos: v128,
  outerOnes: v128, outerTwos: v128, outerMixed: v128,
): v128 {
  const isOdd = v128.xor(oddOnes, outerOnes);
  const onesDiffer = v128.or(v128.xor(isOdd, ones), oddOnes);
  const twos = v128.xor(oddTwos, outerTwos);
  const fitsBelowFour = v128.andnot(v128.or(isOdd, cells), v128.xor(onesDiffer, twos));
  return v128.and(fitsBelowFour, v128.xor(v128.or(twos, outerMixed), bothTwos));
}

// @inline
function onesOf(left: v128, cells: v128, right: v128): v128 {
  return v128.xor(left, v128.xor(cells, right));
}

// @inline
function mixedOf(left: v128, cells: v128, right: v128): v128 {
  return v128.or(v128.xor(left, cells), v128.xor(cells, right));
}

/** Writes the next generation of the middle two of four rows, each given as its west neighbors, itself and its east ones. */
// @inline
// prettier-ignore
export function storeLifePair(
  out: usize, aw: v128, a: v128, ae: v128, bw: v128, b: v128, be: v128, cw: v128, c: v128, ce: v128, dw: v128, d: v128, de: v128,
): v128 {
  const bOnes = onesOf(bw, b, be), bTwos = v128.xor(bOnes, mixedOf(bw, b, be));
  const cOnes = onesOf(cw, c, ce), cTwos = v128.xor(cOnes, mixedOf(cw, c, ce));
  const oddOnes = v128.xor(bOnes, cOnes), oddTwos = v128.xor(bTwos, cTwos), bothTwos = v128.and(bTwos, cTwos);
  const aOnes = onesOf(aw, a, ae), aMixed = mixedOf(aw, a, ae), dOnes = onesOf(dw, d, de), dMixed = mixedOf(dw, d, de);
  const upper = nextRow(b, bOnes, oddOnes, oddTwos, bothTwos, aOnes, v128.xor(aOnes, aMixed), aMixed);
  const lower = nextRow(c, cOnes, oddOnes, oddTwos, bothTwos, dOnes, v128.xor(dOnes, dMixed), dMixed);
  const changes = v128.or(v128.xor(upper, v128.load(out)), v128.xor(lower, v128.load(out, 16)));
  v128.store(out, upper);
  v128.store(out, lower, 16);
  return changes;
}

/** A block, as `kernel.ts` describes it. The rows above and below it come with their neighbors lined up. */
// @inline
// prettier-ignore
export function evolveLife(
  out: usize, west: usize, center: usize, east: usize, stride: usize,
  nw: v128, n: v128, ne: v128, sw: v128, s: v128, se: v128,
): void {
  let aboveMixed = mixedOf(nw, n, ne), aboveOnes = onesOf(nw, n, ne), aboveTwos = v128.xor(aboveOnes, aboveMixed);
  let upper = vectorAt(center), left = westOf(upper, vectorAt(west)), right = eastOf(upper, vectorAt(east));
  let upperOnes = onesOf(left, upper, right), upperTwos = v128.xor(upperOnes, mixedOf(left, upper, right));
  // @unroll 4
  {
    const at = (2 * STEP + 1) * stride, lower = vectorAt(center + at);
    left = westOf(lower, vectorAt(west + at)); right = eastOf(lower, vectorAt(east + at));
    const mixed = mixedOf(left, lower, right), ones = onesOf(left, lower, right), twos = v128.xor(ones, mixed);
    const oddOnes = v128.xor(upperOnes, ones), oddTwos = v128.xor(upperTwos, twos), bothTwos = v128.and(upperTwos, twos);
    v128.store(out + at - stride, nextRow(upper, upperOnes, oddOnes, oddTwos, bothTwos, aboveOnes, aboveTwos, aboveMixed));
    upper = STEP == 3 ? s : vectorAt(center + at + stride);
    left = STEP == 3 ? sw : westOf(upper, vectorAt(west + at + stride));
    right = STEP == 3 ? se : eastOf(upper, vectorAt(east + at + stride));
    const belowMixed = mixedOf(left, upper, right);
    upperOnes = onesOf(left, upper, right); upperTwos = v128.xor(upperOnes, belowMixed);
    v128.store(out + at, nextRow(lower, ones, oddOnes, oddTwos, bothTwos, upperOnes, upperTwos, belowMixed));
    aboveOnes = ones; aboveTwos = twos; aboveMixed = mixed;
  }
}

/** Where the first and last columns do not matter, one comparison with the neighbor serves for both sides. */
// @inline
function unlikeWest(cells: v128): v128 {
  return v128.xor(cells, i32x4.add(cells, cells));
}

// @inline
function innerOnesOf(cells: v128): v128 {
  return v128.xor(i32x4.add(cells, cells), i32x4.shr_u(unlikeWest(cells), 1));
}

// @inline
function innerMixedOf(cells: v128): v128 {
  return v128.or(unlikeWest(cells), i32x4.shr_u(unlikeWest(cells), 1));
}

/**
 * Steps an even number of rows, a vector each. The first and last are lost, and the others move up by one. The first
 * and last columns are spoiled.
 */
// @inline
// prettier-ignore
export function evolveLifeRows(rows: usize, count: i32): void {
  const top = vectorAt(rows);
  let aboveMixed = innerMixedOf(top), aboveOnes = innerOnesOf(top), aboveTwos = v128.xor(aboveOnes, aboveMixed);
  let upper = vectorAt(rows + 16);
  let upperOnes = innerOnesOf(upper), upperTwos = v128.xor(upperOnes, innerMixedOf(upper));
  for (const end = rows + 16 * (count - 2); rows < end; rows += 32) {
    const lower = v128.load(rows, 32);
    const mixed = innerMixedOf(lower), ones = innerOnesOf(lower), twos = v128.xor(ones, mixed);
    const oddOnes = v128.xor(upperOnes, ones), oddTwos = v128.xor(upperTwos, twos), bothTwos = v128.and(upperTwos, twos);
    v128.store(rows, nextRow(upper, upperOnes, oddOnes, oddTwos, bothTwos, aboveOnes, aboveTwos, aboveMixed));
    upper = v128.load(rows, 48);
    const belowMixed = innerMixedOf(upper);
    upperOnes = innerOnesOf(upper); upperTwos = v128.xor(upperOnes, belowMixed);
    v128.store(rows, nextRow(lower, ones, oddOnes, oddTwos, bothTwos, upperOnes, upperTwos, belowMixed), 16);
    aboveOnes = ones; aboveTwos = twos; aboveMixed = mixed;
  }
}
