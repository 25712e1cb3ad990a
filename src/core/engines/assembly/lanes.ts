/* Moves within vectors of four rows. */

/** Each cell's neighbor to that side, given the rows that lie there. */
// @inline
export function westOf(cells: v128, west: v128): v128 {
  return v128.or(i32x4.add(cells, cells), i32x4.shr_u(west, 31));
}

// @inline
export function eastOf(cells: v128, east: v128): v128 {
  return v128.or(i32x4.shr_u(cells, 1), i32x4.shl(east, 31));
}

/* The shuffles that turn four vectors about their diagonal. Each is one instruction. */

// @inline
export function lowLanes(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 0, 4, 1, 5);
}

// @inline
export function highLanes(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 2, 6, 3, 7);
}

// @inline
export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 0, 2);
}

// @inline
export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 1, 3);
}

/** Writes the first lanes of the four as one vector, then the second lanes, and so on, `stride` bytes apart. */
// @inline
export function storeTurned(to: usize, stride: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(to, lowHalves(lowLanes(a, b), lowLanes(c, d)));
  v128.store(to + stride, highHalves(lowLanes(a, b), lowLanes(c, d)));
  v128.store(to + 2 * stride, lowHalves(highLanes(a, b), highLanes(c, d)));
  v128.store(to + 3 * stride, highHalves(highLanes(a, b), highLanes(c, d)));
}

/** Four rows of 32 cells, from the first or second half of eight rows of 16 cells side by side. */
// @inline
export function weave(half: i32, west: v128, east: v128): v128 {
  return half == 0
    ? v128.shuffle<u16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11)
    : v128.shuffle<u16>(west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}
