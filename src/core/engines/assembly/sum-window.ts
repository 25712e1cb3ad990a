import { boardBottom, boardLeft, boardRight, boardTop } from './board';
import { BLOCK_BYTES, isOddStep, rowOffset } from './kernel';
import { bytesOfBits, stateBits } from './states';
import { NEXT } from './tile-planes';
import { findTile, planeOffset } from './tile-store';
import { phase } from './tiles';

/*
 * A chunk's cells, and all within range of them, are spread into a window of numbers. Running sums are taken
 * over the window in a few directions, after which any cell's weighted sum is a short list of terms: four
 * corners for a square, whatever its size. The host works out the directions and the terms. Numbers wrap
 * around, and whatever was in the window's margins cancels, so nothing is ever cleared or guarded.
 *
 * A list is a count of words followed by those words.
 */

/** The rows of a window that lie above its cells, for the running sums to start in. The host knows this too. */
const LEAD_ROWS = 8;
/** For each byte of cells its eight 16-bit numbers, or for each nibble its four 32-bit ones. */
const NUMBERS = memory.data(256 * 16, 16);
const SURVIVING = memory.data(128, 16);

export let range = 0;
export let chunkSide = 0;
let wraps = false;
let window: usize = 0;
let rowBytes: usize = 0;
let numberBytes: usize = 2;

let directions: usize = 0;
let terms: usize = 0;
let arePaired = false;
let stateWeights: usize = 0;
/** The addresses of the lists for birth and survival, from an even generation and then from an odd one. */
const COUNTS = memory.data(16, 4);

export function useWindow(address: usize, stride: i32, size: i32, reach: i32, side: i32, torus: bool): void {
  window = address;
  rowBytes = stride * size;
  numberBytes = size;
  range = reach;
  chunkSide = side;
  wraps = torus;
  const lanes = 16 / size;
  for (let i = 0; size > 1 && i < lanes << lanes; i++)
    store<u8>(NUMBERS + i * size, ((i / lanes) >> (i % lanes)) & 1);
}

/**
 * Directions are offsets in bytes. A term is such an offset and a factor or, if `paired`, an offset to add and
 * one to subtract. Numbers of one byte need the latter, since they cannot be multiplied. `weights` may be 0.
 */
export function useSums(directionList: usize, termList: usize, paired: bool, weights: usize): void {
  directions = directionList;
  terms = termList;
  arePaired = paired;
  stateWeights = weights;
}

/** Each list holds intervals, as the lowest sum and how much more the highest is. */
export function useCounts(odd: bool, birth: usize, survival: usize): void {
  store<usize>(COUNTS + i32(odd) * 8, birth);
  store<usize>(COUNTS + i32(odd) * 8, survival, 4);
}

// @inline
export function wrap(place: i64, low: i64, high: i64): i64 {
  if (!wraps || (place >= low && place < high)) return place;
  const rest = (place - low) % (high - low);
  return rest < 0 ? high + rest : low + rest;
}

/** How many cells from a place lie in its aligned run of `unit` cells, short of where a torus is joined. */
// @inline
export function runFrom(place: i64, unit: i32, high: i64): i32 {
  const inUnit = unit - ((<i32>place) & (unit - 1));
  return wraps ? <i32>min<i64>(inUnit, high - place) : inUnit;
}

/** Fills the window for a chunk and takes its running sums. Returns about how many nanoseconds that took. */
export function sumChunk(x: i64, y: i64): f64 {
  fillWindow(x, y);
  const start = window + 3 * rowBytes;
  const end = window + (LEAD_ROWS + chunkSide + 2 * range) * rowBytes;
  for (let i = 1; i <= load<i32>(directions); i++) {
    if (numberBytes == 1) accumulate<u8>(start, end, load<usize>(directions + i * 4));
    else if (numberBytes == 2) accumulate<u16>(start, end, load<usize>(directions + i * 4));
    else accumulate<u32>(start, end, load<usize>(directions + i * 4));
  }
  return <f64>((end - start) >> 4) * ((stateWeights ? 32 : 1) + load<i32>(directions));
}

/** Goes rightward, since each piece may spill a few numbers over the next. */
function fillWindow(chunkX: i64, chunkY: i64): void {
  const side = chunkSide + 2 * range;
  for (let top = 0; top < side;) {
    const y = wrap(chunkY - range + top, boardTop, boardBottom);
    const height = min(runFrom(y, 32, boardBottom), side - top);
    for (let left = 0; left < side;) {
      const x = wrap(chunkX - range + left, boardLeft, boardRight);
      const width = min(runFrom(x, 32, boardRight), side - left);
      const block = findTile(x & ~31, y & ~31) + phase;
      const to = window + (LEAD_ROWS + top) * rowBytes + left * numberBytes;
      if (stateWeights) spreadWeights(block, (<i32>x) & 31, (<i32>y) & 31, width, height, to);
      else if (numberBytes == 1) spreadCells<u8>(block, (<i32>x) & 31, (<i32>y) & 31, width, height, to);
      else if (numberBytes == 2) spreadCells<u16>(block, (<i32>x) & 31, (<i32>y) & 31, width, height, to);
      else spreadCells<u32>(block, (<i32>x) & 31, (<i32>y) & 31, width, height, to);
      left += width;
    }
    top += height;
  }
}

function spreadCells<T>(block: usize, x: i32, y: i32, width: i32, height: i32, to: usize): void {
  const lanes = 16 / <i32>sizeof<T>();
  const stride = rowBytes;
  for (const end = y + height; y < end; y++, to += stride) {
    const cells = load<u32>(block + rowOffset(y)) >> x;
    if (lanes == 16) {
      v128.store(to, i8x16.neg(bytesOfBits(cells)));
      if (width > 16) v128.store(to, i8x16.neg(bytesOfBits(cells >> 16)), 16);
      continue;
    }
    // @unroll 8
    {
      if (STEP * lanes < 32 && STEP * lanes < width)
        v128.store(to, v128.load(((cells >> (STEP * lanes)) & ((1 << lanes) - 1)) << 4, NUMBERS), STEP * 16);
    }
  }
}

function spreadWeights(block: usize, x: i32, y: i32, width: i32, height: i32, to: usize): void {
  for (const end = y + height; y < end; y++, to += rowBytes) {
    const row = block + rowOffset(y);
    for (let i = 0; i < width; i++) {
      let age: u32 = 0;
      for (let plane = stateBits; plane > 0; plane--)
        age += age + ((load<u32>(row + planeOffset(plane)) >> (x + i)) & 1);
      const state = age != 0 ? age + 1 : (load<u32>(row) >> (x + i)) & 1;
      // A shorter number's spill is overwritten by the next.
      store<i32>(to + i * numberBytes, load<i32>(stateWeights + state * 4, 4));
    }
  }
}

/** Adds to each number the one that lies `back` bytes before it. */
function accumulate<T>(at: usize, end: usize, back: usize): void {
  if (back == 1) accumulateAlong<T>(at, end, 1);
  else if (back == 2) accumulateAlong<T>(at, end, 2);
  else if (back == 4) accumulateAlong<T>(at, end, 4);
  else if (back == 8) accumulateAlong<T>(at, end, 8);
  else {
    for (let from = at - back; at < end; at += 64, from += 64) {
      // @unroll 4
      {
        v128.store(at, v128.add<T>(v128.load(at, STEP * 16), v128.load(from, STEP * 16)), STEP * 16);
      }
    }
  }
}

/** Along a row, where each number waits for another in its own vector. */
// @inline
function accumulateAlong<T>(at: usize, end: usize, back: i32): void {
  const none = i32x4.splat(0);
  let carry = none;
  for (; at < end; at += 64) {
    // @unroll 4
    {
      let sums = v128.load(at, STEP * 16);
      if (back == 1)
        sums = v128.add<T>(
          sums,
          i8x16.shuffle(none, sums, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
        );
      if (back <= 2) sums = v128.add<T>(sums, v128.shuffle<u16>(none, sums, 7, 8, 9, 10, 11, 12, 13, 14));
      if (back <= 4) sums = v128.add<T>(sums, v128.shuffle<u32>(none, sums, 3, 4, 5, 6));
      sums = v128.add<T>(sums, v128.shuffle<u64>(none, sums, 1, 2));
      v128.store(at, v128.add<T>(sums, carry), STEP * 16);
      if (back == 1) sums = i8x16.swizzle(sums, i8x16.splat(15));
      else if (back == 2) sums = v128.shuffle<u16>(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7);
      else if (back == 4) sums = v128.shuffle<u32>(sums, sums, 3, 3, 3, 3);
      else sums = v128.shuffle<u64>(sums, sums, 1, 1);
      carry = v128.add<T>(carry, sums);
    }
  }
}

export function workPerTile(): f64 {
  return 150 + 12 * <f64>load<i32>(terms) * <f64>numberBytes;
}

/**
 * Writes to `NEXT` the cells whose sums let them be born or survive, for the block at that place in the
 * chunk. True if there are any.
 */
export function judgeTile(block: usize, left: i32, top: i32): bool {
  const corner = window + (LEAD_ROWS + range + top) * rowBytes + (range + left) * numberBytes;
  if (numberBytes == 1) return judge<u8>(block, corner);
  return numberBytes == 2 ? judge<u16>(block, corner) : judge<u32>(block, corner);
}

function judge<T>(block: usize, corner: usize): bool {
  const birth = load<usize>(COUNTS + i32(isOddStep(0)) * 8);
  const survival = load<usize>(COUNTS + i32(isOddStep(0)) * 8, 4);
  const firstTerm = terms + 4;
  const termsEnd = firstTerm + 4 * load<usize>(terms);
  const stride = rowBytes;
  // Four vectors at a time, two from each of two rows.
  for (let part: usize = 0; part < sizeof<T>(); part++) {
    for (let row: usize = 0, at = corner + part * 32; row < 32; row += 2, at += 2 * stride) {
      let a = i32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let term = firstTerm; term < termsEnd; term += 8) {
        const from = at + load<usize>(term);
        if (sizeof<T>() == 1 || arePaired) {
          const less = at + load<usize>(term, 4);
          a = v128.add<T>(a, v128.sub<T>(v128.load(from), v128.load(less)));
          b = v128.add<T>(b, v128.sub<T>(v128.load(from, 16), v128.load(less, 16)));
          c = v128.add<T>(c, v128.sub<T>(v128.load(from + stride), v128.load(less + stride)));
          d = v128.add<T>(d, v128.sub<T>(v128.load(from + stride, 16), v128.load(less + stride, 16)));
        } else {
          const factor = v128.load_splat<T>(term, 4);
          a = v128.add<T>(a, v128.mul<T>(v128.load(from), factor));
          b = v128.add<T>(b, v128.mul<T>(v128.load(from, 16), factor));
          c = v128.add<T>(c, v128.mul<T>(v128.load(from + stride), factor));
          d = v128.add<T>(d, v128.mul<T>(v128.load(from + stride, 16), factor));
        }
      }
      const offset = rowOffset(<i32>row) + (part * 4) / sizeof<T>();
      putAmong<T>(NEXT + offset, birth, a, b, c, d);
      putAmong<T>(SURVIVING + offset, survival, a, b, c, d);
    }
  }
  let found = i32x4.splat(0);
  for (let offset: usize = 0; offset < BLOCK_BYTES; offset += 16) {
    const lives = v128.bitselect(
      v128.load(offset, SURVIVING),
      v128.load(offset, NEXT),
      v128.load(block + offset),
    );
    v128.store(offset, lives, NEXT);
    found = v128.or(found, lives);
  }
  return v128.any_true(found);
}

/** Writes a bit for each sum that lies in any interval of a list: `a` and `b` to a row, `c` and `d` to the next. */
// @inline
function putAmong<T>(row: usize, list: usize, a: v128, b: v128, c: v128, d: v128): void {
  let p = i32x4.splat(0);
  let q = p;
  let r = p;
  let s = p;
  for (const end = list + 4 * load<usize>(list); list < end; list += 8) {
    const low = v128.load_splat<T>(list, 4);
    const span = v128.load_splat<T>(list, 8);
    p = v128.or(p, v128.le<T>(v128.sub<T>(a, low), span));
    q = v128.or(q, v128.le<T>(v128.sub<T>(b, low), span));
    r = v128.or(r, v128.le<T>(v128.sub<T>(c, low), span));
    s = v128.or(s, v128.le<T>(v128.sub<T>(d, low), span));
  }
  putBits<T>(row, p, q);
  putBits<T>(row + 16, r, s);
}

// @inline
function putBits<T>(at: usize, first: v128, second: v128): void {
  const bits = v128.bitmask<T>(first) | (v128.bitmask<T>(second) << (16 / <i32>sizeof<T>()));
  if (sizeof<T>() == 1) store<u32>(at, bits);
  else if (sizeof<T>() == 2) store<u16>(at, bits);
  else store<u8>(at, bits);
}
