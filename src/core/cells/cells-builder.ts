import { bitRange, type Point } from '../base';
import { type Cells, cellsOf, MIN_ROOT_LEVEL } from './cells';
import { branch, leaf, outpost, sideOf, type Square, TILE_SIZE } from './quadtree';

const SMALL_KEY_RANGE = 2 ** 19;
const NUMERIC_KEY_RANGE = 2 ** 30;
const TILES_PER_BLOCK = 256;
const FIRST_SLOTS = 16;

/** The coordinate at which the tile holding `coordinate` starts. */
export function tileStart(coordinate: number): number {
  return Math.floor(coordinate / TILE_SIZE) * TILE_SIZE + 0;
}

/** A map key for the tile whose top left is (x, y). Small integers are fastest, and then other numbers. */
export function tileKey(x: number, y: number): number | string {
  const reach = Math.max(Math.abs(x), Math.abs(y));
  if (reach < SMALL_KEY_RANGE) return (x << 10) + (y >> 5);
  // The half keeps these apart from the small ones.
  return reach < NUMERIC_KEY_RANGE ? x * 2 ** 21 + y / TILE_SIZE + 0.5 : `${x},${y}`;
}

/**
 * Collects live cells in any order. Use it once: `build` hands its memory to the result.
 *
 * Scattered cells have a tile each, and then the time goes to following pointers. So the tiles' places are in
 * flat arrays, which are indexed by a flat hash table and sorted into quadrants where they lie.
 */
export class CellsBuilder {
  private xs: number[] = [];
  private ys: number[] = [];
  /** Tiles share buffers, because a buffer each would double the time and the memory. */
  private blocks: Uint32Array[] = [];
  /** A tile's index plus one, or 0 where free. Linear probing, at most half full. */
  private slots = new Int32Array(FIRST_SLOTS);
  /** How many tiles the blocks and the slots have room for. */
  private room = 0;
  private recent = -1;

  get tileCount(): number {
    return this.xs.length;
  }

  add(x: number, y: number): void {
    const left = tileStart(x);
    this.addAlignedWord(left, y, 1 << (x - left));
  }

  /** Adds `length` cells rightward from (x, y). */
  addRun(x: number, y: number, length: number): void {
    if (length <= 0) return;
    for (let left = tileStart(x); left < x + length; left += TILE_SIZE) {
      this.addAlignedWord(left, y, bitRange(x - left, x + length - left));
    }
  }

  /** Adds the cell (x + i, y) for each set bit i of `word`. */
  addWord(x: number, y: number, word: number): void {
    const left = tileStart(x);
    const offset = x - left;
    this.addAlignedWord(left, y, word << offset);
    if (offset > 0) this.addAlignedWord(left + TILE_SIZE, y, word >>> (TILE_SIZE - offset));
  }

  /** Adds 32 rows of words, from a place where a tile starts. */
  addTile(x: number, y: number, rows: Uint32Array): void {
    const tile = this.tileAt(x, y);
    const [block, offset] = [this.blocks[blockOf(tile)], offsetOf(tile)];
    for (let row = 0; row < TILE_SIZE; row++) block[offset + row] |= rows[row];
  }

  build(): Cells {
    const { xs, ys, blocks } = this;
    [this.xs, this.ys, this.blocks, this.slots, this.recent] = [[], [], [], new Int32Array(FIRST_SLOTS), -1];
    this.room = 0;
    let reach = 0;
    for (let i = 0; i < xs.length; i++)
      reach = Math.max(reach, -xs[i], -ys[i], xs[i] + TILE_SIZE, ys[i] + TILE_SIZE);
    let level = MIN_ROOT_LEVEL;
    while (sideOf(level - 1) < reach) level++;
    return cellsOf(assemble(xs, ys, blocks, level));
  }

  private addAlignedWord(x: number, y: number, word: number): void {
    if (word === 0) return;
    const top = tileStart(y);
    if (this.recent < 0 || this.xs[this.recent] !== x || this.ys[this.recent] !== top)
      this.recent = this.tileAt(x, top);
    this.blocks[blockOf(this.recent)][offsetOf(this.recent) + (y - top)] |= word;
  }

  private tileAt(x: number, y: number): number {
    const slot = this.slotOf(x, y);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    this.xs.push(x);
    this.ys.push(y);
    const count = (this.slots[slot] = this.xs.length);
    if (count > this.room) this.grow();
    return count - 1;
  }

  /** The slot that holds this tile, or the free one where it belongs. */
  private slotOf(x: number, y: number): number {
    const { slots, xs, ys } = this;
    const mask = slots.length - 1;
    for (let slot = mixIn(mixIn(0, x), y) & mask; ; slot = (slot + 1) & mask) {
      const index = slots[slot] - 1;
      if (index < 0 || (xs[index] === x && ys[index] === y)) return slot;
    }
  }

  /**
   * The first block starts small and doubles, since most patterns have few tiles. All that is rare is in here, or V8
   * would compile it into every caller, which takes longer than reading a large file.
   */
  private grow(): void {
    const { blocks, xs, ys } = this;
    const last = blockOf(xs.length - 1);
    const larger = new Uint32Array(TILE_SIZE * Math.min(TILES_PER_BLOCK, Math.max(1, 2 * this.room)));
    if (last < blocks.length) larger.set(blocks[last]);
    blocks[last] = larger;
    this.room = last * TILES_PER_BLOCK + larger.length / TILE_SIZE;
    if (2 * this.room <= this.slots.length) return;
    this.slots = new Int32Array(4 * this.slots.length);
    for (let i = 0; i < xs.length; i++) this.slots[this.slotOf(xs[i], ys[i])] = i + 1;
  }
}

function blockOf(tile: number): number {
  return Math.floor(tile / TILES_PER_BLOCK);
}

function offsetOf(tile: number): number {
  return (tile % TILES_PER_BLOCK) * TILE_SIZE;
}

/** Stirs all 53 bits of a coordinate into a hash. */
function mixIn(hash: number, coordinate: number): number {
  const low = Math.imul(hash ^ coordinate, 0x9e3779b1);
  const high = Math.imul(low ^ (low >>> 15) ^ (coordinate / 2 ** 32), 0x85ebca6b);
  return high ^ (high >>> 16);
}

/** The centered square of that level that holds the tiles. It reorders `xs` and `ys`. */
function assemble(xs: number[], ys: number[], blocks: Uint32Array[], rootLevel: number): Square {
  const tiles = new Int32Array(xs.length).map((_, i) => i);
  /** Moves the tiles that lie before `middle` along an axis to the front, and gives where the others start. */
  const partition = (axis: number[], middle: number, from: number, to: number): number => {
    for (;;) {
      while (from < to && axis[from] < middle) from++;
      while (from < to && axis[to - 1] >= middle) to--;
      if (from === to) return from;
      const x = xs[from];
      const y = ys[from];
      const tile = tiles[from];
      xs[from] = xs[--to];
      ys[from] = ys[to];
      tiles[from++] = tiles[to];
      xs[to] = x;
      ys[to] = y;
      tiles[to] = tile;
    }
  };
  const square = (from: number, to: number, level: number, x: number, y: number): Square => {
    if (from === to) return null;
    if (to - from === 1) {
      const offset = offsetOf(tiles[from]);
      const only = leaf(blocks[blockOf(tiles[from])].subarray(offset, offset + TILE_SIZE));
      return only && outpost(level, only, xs[from] - x, ys[from] - y);
    }
    const half = sideOf(level - 1);
    const south = partition(ys, y + half, from, to);
    const children: [Square, Square, Square, Square] = [null, null, null, null];
    for (let i = 0; i < 4; i++) {
      const last = i < 2 ? south : to;
      const end = i & 1 ? last : partition(xs, x + half, from, last);
      children[i] = square(from, end, level - 1, x + (i & 1) * half, y + (i >> 1) * half);
      from = end;
    }
    return branch(level, children);
  };
  return square(0, tiles.length, rootLevel, -sideOf(rootLevel - 1), -sideOf(rootLevel - 1));
}

export function cellsFromPoints(points: Iterable<Point>): Cells {
  const builder = new CellsBuilder();
  for (const { x, y } of points) builder.add(x, y);
  return builder.build();
}
