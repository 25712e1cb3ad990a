import { boardBottom, boardLeft, boardRight, boardTop, seamAt, seamCount } from './board';
import { evolveBlock, generation, isLife, setGeneration } from './kernel';
import { claim, heapEnd, reach, roundUp, vectorAt } from './memory';
import { report, TILE_ROWS } from './readout';

/*
 * A whole bounded board as one bitmap, with a margin all round. The kernel leaves nonsense in the margin,
 * but only its innermost ring can reach the board, and the seams overwrite that before every generation.
 */

let originX: i64 = 0;
let rowBytes: usize = 0;
let stride: usize = 0;
let height: usize = 0;
let bitmapBytes: usize = 0;
/** Each points at its bitmap's margin row above the board. */
let current: usize = 0;
let other: usize = 0;

const MARGIN_BYTES: usize = 16;

/** Lays out an empty board, unless there is no memory for it. */
export function clearDense(): bool {
  originX = boardLeft & ~31;
  rowBytes = roundUp(<usize>(boardRight - originX), 128) >> 3;
  stride = rowBytes + MARGIN_BYTES;
  height = roundUp(<usize>(boardBottom - boardTop), 8);
  bitmapBytes = roundUp((height + 2) * stride + 2 * MARGIN_BYTES, 64);
  current = roundUp(__heap_base, 64);
  other = current + bitmapBytes;
  if (!claim(other + bitmapBytes)) return false;
  memory.fill(current, 0, bitmapBytes);
  return true;
}

/** A cell's place in a bitmap, in bits. */
// @inline
function bitOf(x: i64, y: i64): usize {
  return <usize>((y - boardTop + 1) * <i64>stride * 8 + (x - originX)) + MARGIN_BYTES * 8;
}

export function loadDenseTile(x: f64, y: f64): void {
  if (<i64>x < originX || <i64>x >= boardRight) return;
  for (let row = max(<i64>y, boardTop); row < min(<i64>y + 32, boardBottom); row++) {
    store<u32>(current + (bitOf(<i64>x, row) >> 3), load<u32>(TILE_ROWS + <usize>(row - <i64>y) * 4));
  }
}

export function reportDense(left: f64, top: f64, right: f64, bottom: f64): void {
  const step = stride;
  for (let y = (<i64>max(top, <f64>boardTop)) & ~31; y < <i64>min(bottom, <f64>boardBottom); y += 32) {
    const first = <i32>max(boardTop - y, 0);
    const end = <i32>min(boardBottom - y, 32);
    for (let x = (<i64>max(left, <f64>boardLeft)) & ~31; x < <i64>min(right, <f64>boardRight); x += 32) {
      let word = current + (bitOf(x, y + first) >> 3);
      for (let row = first; row < end; row++, word += step) store<u32>(TILE_ROWS + row * 4, load<u32>(word));
      report(x, y);
    }
  }
}

export function runDense(generations: i32): void {
  for (let i = 0; i < generations; i++) {
    for (let seam = 0; seam < seamCount; seam++) sew(seam);
    for (let y: usize = 0; y < height; y += 8) evolveBand(MARGIN_BYTES + (y + 1) * stride);
    const next = other;
    other = current;
    current = next;
    setGeneration(generation + 1);
  }
}

/**
 * Roughly what share of the board's tiles would be awake, from a few strips clear of the rim. The other
 * bitmap holds the last generation and is not needed again, so the next one is worked out over it.
 */
export function denseActivity(): f64 {
  const stripBytes = stride * 32;
  const lastWord = (<usize>(boardRight - originX - 1)) >> 5;
  let tiles = 0;
  let awake = 0;
  for (let y: usize = 8; y + 40 <= height && reach(heapEnd + stripBytes); y += max<usize>(32, height >> 3)) {
    const offset = MARGIN_BYTES + (y + 1) * stride;
    memory.copy(heapEnd, other + offset, stripBytes);
    for (let band: usize = 0; band < 32; band += 8) evolveBand(offset + band * stride);
    for (let word: usize = 1; word < lastWord; word++, tiles++) {
      let changes: u32 = 0;
      for (let at = word * 4; at < stripBytes; at += stride)
        changes |= load<u32>(heapEnd + at) ^ load<u32>(other + offset + at);
      awake += i32(changes != 0);
    }
  }
  return tiles == 0 ? 0 : <f64>awake / tiles;
}

function evolveBand(offset: usize): void {
  const step = stride;
  let out = other + offset;
  for (let at = current + offset, end = at + rowBytes; at < end; at += 16, out += 16) {
    const above = at - step - 4;
    const below = at + 8 * step - 4;
    const west = at - 4;
    // prettier-ignore
    evolveBlock(
      isLife, out, west, west + 4, west + 8, step,
      vectorAt(above), vectorAt(above + 4), vectorAt(above + 8),
      vectorAt(below), vectorAt(below + 4), vectorAt(below + 8),
    );
  }
}

function sew(index: i32): void {
  const seam = seamAt(index);
  const bitmap = current;
  const step = stride;
  const keep: u32 = seam.dead ? 0 : -1;
  let from = bitOf(seam.fromX, seam.fromY);
  let to = bitOf(seam.toX, seam.toY);
  let length = <i32>seam.length;
  if (!seam.fromDown && seam.toDx == 1) {
    for (; length > 0; length -= 32, from += 32, to += 32) {
      const mask = (((<u64>1) << min(length, 32)) - 1) << (to & 7);
      const bits = (<u64>((<u32>(load<u64>(bitmap + (from >> 3)) >> (from & 7))) & keep)) << (to & 7);
      store<u64>(bitmap + (to >> 3), (load<u64>(bitmap + (to >> 3)) & ~mask) | (bits & mask));
    }
  } else if (seam.fromDown && seam.toDy != 0) {
    const turn = <u32>(to & 7) - <u32>(from & 7);
    const mask: u32 = 1 << ((<u32>to) & 7);
    const toStep = seam.toDy * step;
    for (
      from = bitmap + (from >> 3), to = bitmap + (to >> 3);
      length > 0;
      length--, from += step, to += toStep
    ) {
      store<u8>(to, (load<u8>(to) & ~mask) | (rotl<u32>(load<u8>(from), turn) & mask & keep));
    }
  } else {
    const fromStep = seam.fromDown ? step * 8 : 1;
    const toStep = seam.toDy * step * 8 + seam.toDx;
    for (; length > 0; length--, from += fromStep, to += toStep) {
      const bit = ((<u32>load<u8>(bitmap + (from >> 3))) >> ((<u32>from) & 7)) & keep & 1;
      const rest = (<u32>load<u8>(bitmap + (to >> 3))) & ~(1 << ((<u32>to) & 7));
      store<u8>(bitmap + (to >> 3), rest | (bit << ((<u32>to) & 7)));
    }
  }
}
