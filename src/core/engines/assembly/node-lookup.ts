import { highHalves, highLanes, lowHalves, lowLanes } from './lanes';
import { PREFETCHED } from './memory';
import {
  branchHashOf,
  branchWithHash,
  candidatesIn,
  FACTORS,
  GROUP_BYTES,
  groupOf,
  hashOfLeaf,
  highestOf,
  listOf,
  MOST_IN_BATCH,
  nodeOf,
  table,
  tableBytes,
  tagBits,
} from './node-store';

/*
 * Many nodes looked up at once. Each pass reads one thing for all of them and takes no decision, so its reads wait
 * for memory at the same time. That leaves a guess for each, and only a wrong guess is searched for.
 */

/** Lookups go four at a time. */
const MOST_JOINED = 5 * MOST_IN_BATCH + 4;
/** The quarters of each branch that `joinAll` is to find. */
export const QUARTERS = memory.data(MOST_JOINED * 16, 64);
const GUESSES = memory.data(MOST_JOINED * 4, 16);
const HASHES = memory.data(MOST_JOINED * 4, 16);
const GROUPS = memory.data(MOST_JOINED * 4, 16);

/** Finds or makes that many branches, and writes them from `out` on. Up to three zeros follow. */
export function joinAll(count: i32, out: usize): void {
  const end: usize = 4 * count;
  const tagMask = i32x4.splat(tagBits);
  for (let at = end; at & 15; at += 4) v128.store(4 * at, i32x4.splat(0), QUARTERS);
  for (let at: usize = 0; at < end; at += 16) readLists(at, tagMask);
  for (let at: usize = 0; at < end; at += 16) readTable(at, tagMask);
  for (let first: usize = 0; first < end; first += 4 * 64) {
    let wrong: u64 = 0;
    for (let at = first, last = min(first + 4 * 64, end); at < last; at += 16) {
      v128.store(out + at, v128.load(at, GUESSES));
      wrong |= (<u64>wrongGuesses(at)) << ((at - first) >> 2);
    }
    for (; wrong; wrong &= wrong - 1) {
      const at = first + 4 * <usize>ctz(wrong);
      store<usize>(out + at, branchWithHash(v128.load(4 * at, QUARTERS), v128.load32_splat(at, HASHES)));
    }
  }
}

/** A bit for each of four. */
// @inline
function wrongGuesses(at: usize): i32 {
  const first = i16x8.narrow_i32x4_s(sameQuarters(at, 0), sameQuarters(at, 1));
  const last = i16x8.narrow_i32x4_s(sameQuarters(at, 2), sameQuarters(at, 3));
  return i32x4.bitmask(i32x4.eq(i8x16.narrow_i16x8_s(first, last), i32x4.splat(-1))) ^ 15;
}

// @inline
function sameQuarters(at: usize, index: usize): v128 {
  return i32x4.eq(v128.load(load<usize>(at + 4 * index, GUESSES)), v128.load(4 * at + 16 * index, QUARTERS));
}

/** For four branches, each in a lane of its own: the best entry in its list, and its group of the table if need be. */
// @inline
// prettier-ignore
function readLists(at: usize, tagMask: v128): void {
  const first = v128.load(4 * at, QUARTERS), second = v128.load(4 * at, QUARTERS + 16);
  const third = v128.load(4 * at, QUARTERS + 32), fourth = v128.load(4 * at, QUARTERS + 48);
  const northA = lowLanes(first, second), northB = lowLanes(third, fourth);
  const southA = highLanes(first, second), southB = highLanes(third, fourth);
  const nw = lowHalves(northA, northB), ne = highHalves(northA, northB);
  const sw = lowHalves(southA, southB), se = highHalves(southA, southB);
  const hashes = branchHashOf(i32x4.add(i32x4.add(weigh(nw, 0), weigh(ne, 1)), i32x4.add(weigh(sw, 2), weigh(se, 3))));
  const youngest = i32x4.max_u(i32x4.max_u(nw, ne), i32x4.max_u(sw, se));
  const a = v128.load(listOf(i32x4.extract_lane(youngest, 0))), b = v128.load(listOf(i32x4.extract_lane(youngest, 1)));
  const c = v128.load(listOf(i32x4.extract_lane(youngest, 2))), d = v128.load(listOf(i32x4.extract_lane(youngest, 3)));
  const listed = nearestOf(a, b, c, d, hashes, tagMask);
  // A branch's tag has its highest bit set, so this is all ones where a list is full.
  const isTaken = i32x4.shr_s(highHalves(highLanes(a, b), highLanes(c, d)), 31);
  const groups = i32x4.add(v128.and(hashes, i32x4.splat(<i32>(tableBytes - GROUP_BYTES))), i32x4.splat(<i32>table));
  v128.store(at, listed, GUESSES);
  v128.store(at, hashes, HASHES);
  // Address 0 reads as an empty group.
  v128.store(at, v128.and(groups, v128.andnot(isTaken, isMatch(listed, tagMask))), GROUPS);
}

/** Turns those four entries, or better ones from the table, into nodes. */
// @inline
// prettier-ignore
function readTable(at: usize, tagMask: v128): void {
  const a = v128.load(load<usize>(at, GROUPS)), b = v128.load(load<usize>(at, GROUPS + 4));
  const c = v128.load(load<usize>(at, GROUPS + 8)), d = v128.load(load<usize>(at, GROUPS + 12));
  const found = i32x4.min_u(v128.load(at, GUESSES), nearestOf(a, b, c, d, v128.load(at, HASHES), tagMask));
  // A node's number is its address over 48.
  const nodes = i32x4.shl(i32x4.add(found, i32x4.add(found, found)), 4);
  v128.store(at, v128.and(nodes, isMatch(found, tagMask)), GUESSES);
}

/** Reads what `leafOf` will read for that many leaves. */
export function prefetchLeaves(leaves: usize, count: i32): void {
  for (let i = 0; i < count; i++) {
    const hash = hashOfLeaf(v128.load(leaves + 32 * i), v128.load(leaves + 32 * i, 16));
    store<usize>(4 * i, nodeOf(highestOf(candidatesIn(groupOf(hash), hash))), GUESSES);
  }
  let read: u32 = 0;
  for (let i = 0; i < count; i++)
    read ^= load<u32>(load<usize>(4 * i, GUESSES)) ^ load<u32>(load<usize>(4 * i, GUESSES), 16);
  store<u32>(PREFETCHED, read);
}

// @inline
function weigh(quarters: v128, index: usize): v128 {
  return i32x4.mul(quarters, v128.load32_splat(FACTORS + 4 * index));
}

/** For each of four groups, the least of its entries once its tag is taken out. A match leaves only a number. */
// @inline
function nearestOf(a: v128, b: v128, c: v128, d: v128, hashes: v128, tagMask: v128): v128 {
  const tags = v128.and(hashes, tagMask);
  const firstTags = lowHalves(tags, tags);
  const lastTags = highHalves(tags, tags);
  const first = i32x4.min_u(v128.xor(lowLanes(a, b), firstTags), v128.xor(highLanes(a, b), firstTags));
  const last = i32x4.min_u(v128.xor(lowLanes(c, d), lastTags), v128.xor(highLanes(c, d), lastTags));
  return i32x4.min_u(lowHalves(first, last), highHalves(first, last));
}

// @inline
function isMatch(untagged: v128, tagMask: v128): v128 {
  return i32x4.eq(v128.and(untagged, tagMask), i32x4.splat(0));
}
