import { centerOfByteLeaves, evolveByteLeaves } from './byte-leaves';
import { evolveBlock, generation, isOddStep, rowsAbove, rowsBelow, setGeneration } from './kernel';
import { hasTwoSteps, kernelStep, leastLevelFor, MAX_LEVEL, planLeap } from './leap-plan';
import { shortStepOf, takesLongest } from './leap-plan';
import { branchAt, confirm, guess, isFull, join, LEAF_LEVEL, leafOf, ODD_START } from './node-store';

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
/** At each level, 13 squares and an annex for up to nine of them. */
export const PINS = memory.data(MAX_LEVEL * 22 * 4, 4);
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
  const step = shortStepOf(level);
  const result = lacksResult(node, step + turn) ? workOut(node, level, step) : branchAt(node).result;
  if (fuel < 0) {
    pin(node);
    return false;
  }
  node = result;
  level--;
  for (; level > LEAST_ROOT_LEVEL && hasEmptyBorder(node); level--) {
    if (isFull()) return false;
    const outer = branchAt(node);
    node = join(branchAt(outer.nw).se, branchAt(outer.ne).sw, branchAt(outer.sw).ne, branchAt(outer.se).nw);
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

/** The middle of the square which four leaves would make. */
function centerOfLeaves(nw: usize, ne: usize, sw: usize, se: usize): usize {
  if (HAS_STATES) return centerOfByteLeaves(nw, ne, sw, se);
  const top = v128.or(i16x8.shr_u(v128.load(nw, 16), 8), i16x8.shl(v128.load(ne, 16), 8));
  return leafOf(top, v128.or(i16x8.shr_u(v128.load(sw), 8), i16x8.shl(v128.load(se), 8)));
}

// @inline
function lacksResult(node: usize, name: i32): bool {
  return (i32(node != 0) & i32(<i32>branchAt(node).resultStep != name)) != 0;
}

/** Once `fuel` is negative, what this returns means nothing. */
// @inline
function resultOf(node: usize, level: i32, step: i32, name: i32): usize {
  if (lacksResult(node, name)) return workOut(node, level, step);
  return branchAt(node).result;
}

function pin(node: usize): void {
  store<usize>(pinsEnd, node);
  pinsEnd += 4;
}

function pinFour(nodes: v128): void {
  v128.store(pinsEnd, nodes);
  pinsEnd += 16;
}

function workOut(node: usize, level: i32, step: i32): usize {
  if (isFull()) fuel = -1;
  if (fuel < 0) return 0;
  const isLongest = step == level - 1;
  let keeper = branchAt(node);
  if (hasTwoSteps && !isLongest && <i32>keeper.resultStep == level - 1 + turn) {
    keeper = branchAt(annexOf(node));
    pin(changetype<usize>(keeper));
    if (<i32>keeper.resultStep == step + turn) return keeper.result;
  }
  if (--fuel < 0) return 0;
  const pins = pinsEnd;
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
// @inline
// prettier-ignore
function combineResults(node: usize, level: i32, step: i32): usize {
  branchRuns++;
  const longest = level - 1;
  const isHalfOrMore = step == level || takesLongest(level);
  const early = isHalfOrMore ? longest : shortStepOf(level);
  const late = step == level ? longest : isHalfOrMore ? shortStepOf(level) : 0;
  const square = branchAt(node);
  const nw = square.nw, ne = square.ne, sw = square.sw, se = square.se;
  const northern = between(v128.load(nw), v128.load(ne)), southern = between(v128.load(sw), v128.load(se));
  const western = amid(v128.load(nw), v128.load(sw)), eastern = amid(v128.load(ne), v128.load(se));
  const central = amid(northern, southern);
  let north = guess(northern), west = guess(western), middle = guess(central), east = guess(eastern), south = guess(southern);
  north = confirm(north, northern); west = confirm(west, western); middle = confirm(middle, central);
  east = confirm(east, eastern); south = confirm(south, southern);
  let name = early + turn;
  const a = resultOf(nw, level, early, name), b = resultOf(north, level, early, name), c = resultOf(ne, level, early, name);
  const d = resultOf(west, level, early, name), e = resultOf(middle, level, early, name), f = resultOf(east, level, early, name);
  const g = resultOf(sw, level, early, name), h = resultOf(south, level, early, name), i = resultOf(se, level, early, name);
  let p: usize = 0, q: usize = 0, r: usize = 0, s: usize = 0;
  if (fuel >= 0) {
    let first = four(a, b, d, e), second = four(b, c, e, f), third = four(d, e, g, h), fourth = four(e, f, h, i);
    if (late == 0 && level == LEAF_LEVEL + 1)
      return join(centerOfLeaves(a, b, d, e), centerOfLeaves(b, c, e, f), centerOfLeaves(d, e, g, h), centerOfLeaves(e, f, h, i));
    if (late == 0) {
      first = innerOf(a, b, d, e); second = innerOf(b, c, e, f); third = innerOf(d, e, g, h); fourth = innerOf(e, f, h, i);
    }
    p = guess(first); q = guess(second); r = guess(third); s = guess(fourth);
    p = confirm(p, first); q = confirm(q, second); r = confirm(r, third); s = confirm(s, fourth);
    name = late + turn;
    const whole = late == 0 ? four(p, q, r, s) : four(
      resultOf(p, level, late, name), resultOf(q, level, late, name), resultOf(r, level, late, name), resultOf(s, level, late, name));
    if (fuel >= 0) return confirm(guess(whole), whole);
  }
  pinFour(four(nw, ne, sw, se));
  pinFour(four(north, west, east, south));
  pin(middle);
  pinFour(four(p, q, r, s));
  return 0;
}

// @inline
function four(nw: usize, ne: usize, sw: usize, se: usize): v128 {
  return i32x4(<i32>nw, <i32>ne, <i32>sw, <i32>se);
}

/** From the quarters of two squares side by side, those of the square that lies half in each. */
// @inline
function between(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

/** The same, where one lies above the other. */
// @inline
function amid(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

/** The quarters of the middle of the square which these four would make. */
// @inline
function innerOf(nw: usize, ne: usize, sw: usize, se: usize): v128 {
  return four(branchAt(nw).se, branchAt(ne).sw, branchAt(sw).ne, branchAt(se).nw);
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
