/*
 * One instance of this module serves one engine, which lays out the heap itself. Nothing is ever written
 * to its start, so address 0 reads as an empty tile or an empty node.
 */

const PAGE_BITS = 16;
/** Where what was read only to prefetch it is put, so that the compiler keeps the reads. */
export const PREFETCHED = memory.data(4, 4);

/** The end of the rule's data, and the start of the engine's. */
export let heapStart: usize = __heap_base;
/** The end of the engine's data. What lies beyond is scratch space, and holds leftovers. */
export let heapEnd: usize = 0;

/** Makes the addresses below `end` usable, unless the host has no memory to give. */
export function reach(end: usize): bool {
  const missing = <i32>((end + 0xffff) >> PAGE_BITS) - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

export function claim(end: usize): bool {
  if (!reach(end)) return false;
  heapEnd = roundUp(end, 64);
  return true;
}

/** Sets room aside for a rule's data, before the engine lays out its own. 0 if there is no memory for it. */
export function reserve(bytes: usize): usize {
  const start = roundUp(heapStart, 64);
  if (!claim(start + bytes)) return 0;
  heapStart = heapEnd;
  return start;
}

// @inline
export function roundUp(n: usize, unit: usize): usize {
  return ((n + unit - 1) / unit) * unit;
}

// @inline
export function vectorAt(address: usize): v128 {
  return v128.load(address);
}
