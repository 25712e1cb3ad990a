import { centerOfByteLeaves, evolveByteLeaves } from './byte-leaves';
import { evolveBlock, generation, isOddStep, rowsAbove, rowsBelow, setGeneration } from './kernel';
import { hasTwoSteps, kernelStep, leastLevelFor, MAX_LEVEL, planLeap } from './leap-plan';
import { shortStepOf, takesLongest } from './leap-plan';
import { PREFETCHED } from './memory';
import { branchAt, isFull, join, LEAF_LEVEL, leafOf, ODD_START, prefetch, tableBytes } from './node-store';

/*
 * Gosper's HashLife. Nothing travels faster than a cell a generation, so a square of side 2^k decides its
 * own center, of half that side, for 2^(k−2) generations. That result comes from nine overlapping squares
 * of the level below and then four more, and since equal squares are one node, each is worked out once.
 * The recursion ends at 32×32 cells, which the kernel runs for up to eight generations. With more states
 * it ends at 8×8 cells and two generations. Where two rules take turns, every part of a leap starts on the
 * same turn as the whole, which is noted with each result.
 *
 * A leap stops short when its fuel or its memory runs out, by simply returning. The results so far stay in
 * their nodes, so the next try is soon back where this one was. The squares that it was working on are
 * left in `PINS`, for the collector to keep.
 */

/** The root's quarters are never smaller than a tile. */
const LEAST_ROOT_LEVEL = 6;
export const PINS = memory.data(MAX_LEVEL * 13 * 4, 4);
/** A table of this size, and its nodes, no longer fit in the processor's cache. */
const LARGE_TABLE: usize = 1 << 18;
const BLOCKS = memory.data(256, 256);

export let root: usize = 0;
export let rootLevel = 0;
export let pinsEnd = PINS;
/** How many results have been worked out by the kernel, and how many from smaller results. */
export let kernelRuns: f64 = 0;
export let branchRuns: f64 = 0;

let fuel = 0;
let turn = 0;

export function setRoot(node: usize, level: i32): void {
  root = node;
  rootLevel = level;
  pinsEnd = PINS;
}

/** Advances the root by that many generations, unless that takes more than `results` new results. */
export function leap(generations: f64, results: i32): bool {
  fuel = results;
  turn = isOddStep(0) ? ODD_START : 0;
  // The pattern must lie in the middle quarter of a square whose result reaches as far as it can grow.
  const leastLevel = leastLevelFor(generations);
  let node = root;
  let level = rootLevel;
  for (let padding = 0; padding < 2 || level < leastLevel; padding++, level++) {
    if (isFull()) return false;
    node = pad(node);
  }
  planLeap(generations, level);
  pinsEnd = PINS;
  node = resultOf(node, level, shortStepOf(level));
  level--;
  if (fuel < 0) return false;
  for (; level > LEAST_ROOT_LEVEL && hasEmptyBorder(node); level--) {
    if (isFull()) return false;
    const outer = branchAt(node);
    node = centerOf(outer.nw, outer.ne, outer.sw, outer.se, level);
  }
  setRoot(node, level);
  setGeneration(generation + kernelStep);
  return true;
}

function pad(node: usize): usize {
  const inner = branchAt(node);
  return join(
    join(0, 0, 0, inner.nw),
    join(0, 0, inner.ne, 0),
    join(0, inner.sw, 0, 0),
    join(inner.se, 0, 0, 0),
  );
}

function hasEmptyBorder(node: usize): bool {
  const nw = branchAt(branchAt(node).nw);
  const ne = branchAt(branchAt(node).ne);
  const sw = branchAt(branchAt(node).sw);
  const se = branchAt(branchAt(node).se);
  return !(nw.nw | nw.ne | nw.sw | ne.nw | ne.ne | ne.se | sw.nw | sw.sw | sw.se | se.ne | se.sw | se.se);
}

/** The middle of the square of that level which these four would make. */
// @inline
function centerOf(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  if (level > LEAF_LEVEL + 1) return join(branchAt(nw).se, branchAt(ne).sw, branchAt(sw).ne, branchAt(se).nw);
  if (HAS_STATES) return centerOfByteLeaves(nw, ne, sw, se);
  const top = v128.or(i16x8.shr_u(v128.load(nw, 16), 8), i16x8.shl(v128.load(ne, 16), 8));
  return leafOf(top, v128.or(i16x8.shr_u(v128.load(sw), 8), i16x8.shl(v128.load(se), 8)));
}

// @inline
function prefetchCenter(nw: usize, ne: usize, sw: usize, se: usize): u32 {
  return prefetch(branchAt(nw).se, branchAt(ne).sw, branchAt(sw).ne, branchAt(se).nw);
}

/** Once `fuel` is negative, what this returns means nothing. */
// @inline
function resultOf(node: usize, level: i32, step: i32): usize {
  store<usize>(pinsEnd, node);
  pinsEnd += 4;
  return node == 0 || <i32>branchAt(node).resultStep == step + turn
    ? branchAt(node).result
    : workOut(node, level, step);
}

function workOut(node: usize, level: i32, step: i32): usize {
  if (isFull()) fuel = -1;
  if (fuel < 0) return 0;
  const pins = pinsEnd;
  const isLongest = step == level - 1;
  let keeper = branchAt(node);
  if (hasTwoSteps && !isLongest && <i32>keeper.resultStep == level - 1 + turn) {
    keeper = branchAt(annexOf(node));
    store<usize>(pins - 4, changetype<usize>(keeper));
    if (<i32>keeper.resultStep == step + turn) return keeper.result;
  }
  if (--fuel < 0) return 0;
  let result: usize;
  if (level == LEAF_LEVEL + 1) result = runKernel(node, isLongest ? 1 << (LEAF_LEVEL - 1) : kernelStep);
  else result = combineResults(node, level - 1, step);
  if (fuel < 0) return 0;
  pinsEnd = pins;
  keeper.result = result;
  keeper.resultStep = <u16>(step + turn);
  if (isFull()) fuel = -1;
  return result;
}

/** Where a square keeps a short step's result beside its longest. It mixes levels, so it is no real square. */
function annexOf(node: usize): usize {
  const square = branchAt(node);
  return join(node, max(max(square.nw, square.ne), max(square.sw, square.se)), 0, 0);
}

/**
 * Advances nine squares of the given level. If their longest step leaves some of their parent's step to do,
 * the four squares that their results make are advanced by that. Otherwise those only give their centers.
 */
// prettier-ignore
function combineResults(node: usize, level: i32, step: i32): usize {
  branchRuns++;
  const longest = level - 1;
  const isHalfOrMore = step == level || takesLongest(level);
  const early = isHalfOrMore ? longest : shortStepOf(level);
  const late = step == level ? longest : isHalfOrMore ? shortStepOf(level) : 0;
  const waitsForMemory = HAS_STATES || tableBytes >= LARGE_TABLE;
  const square = branchAt(node);
  const nw = branchAt(square.nw), ne = branchAt(square.ne), sw = branchAt(square.sw), se = branchAt(square.se);
  if (waitsForMemory) {
    store<u32>(PREFETCHED,
      prefetch(nw.ne, ne.nw, nw.se, ne.sw) ^ prefetch(nw.sw, nw.se, sw.nw, sw.ne) ^
      prefetch(nw.se, ne.sw, sw.ne, se.nw) ^ prefetch(ne.sw, ne.se, se.nw, se.ne) ^
      prefetch(sw.ne, se.nw, sw.se, se.sw));
  }
  const north = join(nw.ne, ne.nw, nw.se, ne.sw);
  const west = join(nw.sw, nw.se, sw.nw, sw.ne);
  const middle = join(nw.se, ne.sw, sw.ne, se.nw);
  const east = join(ne.sw, ne.se, se.nw, se.ne);
  const south = join(sw.ne, se.nw, sw.se, se.sw);
  const a = resultOf(square.nw, level, early), b = resultOf(north, level, early), c = resultOf(square.ne, level, early);
  const d = resultOf(west, level, early), e = resultOf(middle, level, early), f = resultOf(east, level, early);
  const g = resultOf(square.sw, level, early), h = resultOf(south, level, early), i = resultOf(square.se, level, early);
  if (fuel < 0) return 0;
  if (late == 0) {
    if (waitsForMemory && level > LEAF_LEVEL + 1) {
      store<u32>(PREFETCHED, prefetchCenter(a, b, d, e) ^ prefetchCenter(b, c, e, f) ^
        prefetchCenter(d, e, g, h) ^ prefetchCenter(e, f, h, i));
    }
    return join(
      centerOf(a, b, d, e, level), centerOf(b, c, e, f, level),
      centerOf(d, e, g, h, level), centerOf(e, f, h, i, level),
    );
  }
  if (waitsForMemory) {
    store<u32>(PREFETCHED, prefetch(a, b, d, e) ^ prefetch(b, c, e, f) ^ prefetch(d, e, g, h) ^ prefetch(e, f, h, i) ^
      load<u32>(a) ^ load<u32>(b) ^ load<u32>(c) ^ load<u32>(d) ^ load<u32>(e) ^ load<u32>(f) ^ load<u32>(g) ^ load<u32>(h) ^ load<u32>(i));
  }
  const first = join(a, b, d, e), second = join(b, c, e, f), third = join(d, e, g, h), fourth = join(e, f, h, i);
  const p = resultOf(first, level, late), q = resultOf(second, level, late);
  const r = resultOf(third, level, late), s = resultOf(fourth, level, late);
  return fuel < 0 ? 0 : join(p, q, r, s);
}

function runKernel(node: usize, generations: i32): usize {
  kernelRuns++;
  if (HAS_STATES) return evolveByteLeaves(node, generations);
  const square = branchAt(node);
  // @unroll 2
  {
    const a = weave(STEP, v128.load(square.nw), v128.load(square.ne));
    const b = weave(STEP, v128.load(square.nw, 16), v128.load(square.ne, 16));
    const c = weave(STEP, v128.load(square.sw), v128.load(square.se));
    const d = weave(STEP, v128.load(square.sw, 16), v128.load(square.se, 16));
    storeRows(BLOCKS + STEP * 64, v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(c, d, 0, 4, 1, 5));
    storeRows(
      BLOCKS + STEP * 64 + 32,
      v128.shuffle<u32>(a, b, 2, 6, 3, 7),
      v128.shuffle<u32>(c, d, 2, 6, 3, 7),
    );
  }
  let block = BLOCKS;
  for (let i = 0; i < generations; i++, block ^= 128) {
    // Whatever comes in at the edges has no time to reach the center.
    const above = rowsAbove(block, block);
    const below = rowsBelow(block, block);
    evolveBlock(block ^ 128, block, block, block, 16, true, i, above, above, above, below, below, below);
  }
  const first = centerRows(block);
  const second = centerRows(block + 64);
  return leafOf(v128.shuffle<u64>(first, second, 0, 2), v128.shuffle<u64>(first, second, 1, 3));
}

/** Four rows of 32 cells, from the first or second half of eight rows of two leaves side by side. */
// @inline
export function weave(half: i32, west: v128, east: v128): v128 {
  return half == 0
    ? v128.shuffle<u16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11)
    : v128.shuffle<u16>(west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}

// @inline
function storeRows(at: usize, north: v128, south: v128): void {
  v128.store(at, v128.shuffle<u64>(north, south, 0, 2));
  v128.store(at, v128.shuffle<u64>(north, south, 1, 3), 16);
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
