import type { Rect, Steps } from '../../base';
import {
  boundsOfTree,
  type Field,
  regionOf,
  roundedRect,
  type SampleWindow,
  TILE_LEVEL,
  TILE_SIZE,
} from '../../cells';
import type { Kernel } from '../programs';
import type { NodeContents } from './node-contents';

/** Stands for a node that could not be made yet. */
export const UNFINISHED = -1;

/** The pairings kept beyond those of the pattern in hand. They are what holds old cells in memory. */
const SPARE_PAIRINGS = 100_000;
const NODES_PER_SLICE = 4096;

/**
 * HashLife's nodes as seen from outside the kernel. It remembers which node is which square of cells, so
 * sharing survives both ways, and a small edit or a short step costs only what it changed.
 */
export class NodeTree<T> {
  private readonly nodes = new Map<number | string, number>();
  private readonly squares = new Map<number, T>();
  /** Pairs that `squares` does not have yet, since it is needed only if the cells are asked for. */
  private inserted: { nodes: number[]; squares: T[] } = { nodes: [], squares: [] };
  private pairingLimit = SPARE_PAIRINGS;
  private words = new Uint32Array(0);
  private allowance = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly contents: NodeContents<T>,
    private readonly tileRows: () => Uint32Array,
  ) {}

  /** To be called when nodes may have been freed. */
  forget(): void {
    this.nodes.clear();
    this.squares.clear();
    this.inserted = { nodes: [], squares: [] };
  }

  /** The root for a field, or `UNFINISHED` if the store is full or the slice is over. Trying again goes on. */
  insert(field: Field): number {
    this.allowance = NODES_PER_SLICE;
    return this.nodeOf(this.contents.rootOf(field));
  }

  private nodeOf(square: T): number {
    const { contents, kernel } = this;
    const occupied = contents.occupied(square);
    if (!occupied) return 0;
    const key = contents.keyOf(square);
    let node = this.nodes.get(key);
    if (node !== undefined) return node;
    if (this.allowance <= 0) return UNFINISHED;
    if (occupied.kind === 'leaf') {
      if (kernel.isFull()) return UNFINISHED;
      contents.write(square, this.tileRows());
      node = kernel.nodeOfTile();
    } else {
      const quarters = contents.quarters(square);
      const nw = this.nodeOf(quarters[0]);
      const ne = nw === UNFINISHED ? nw : this.nodeOf(quarters[1]);
      const sw = ne === UNFINISHED ? ne : this.nodeOf(quarters[2]);
      const se = sw === UNFINISHED ? sw : this.nodeOf(quarters[3]);
      if (se === UNFINISHED || kernel.isFull()) return UNFINISHED;
      node = kernel.join(nw, ne, sw, se);
    }
    this.allowance--;
    this.nodes.set(key, node);
    this.inserted.nodes.push(node);
    this.inserted.squares.push(square);
    return node;
  }

  *cells(): Steps<Field> {
    const startAfresh = this.nodes.size > this.pairingLimit;
    if (startAfresh) this.forget();
    const { nodes, squares } = this.inserted;
    for (let i = 0; i < nodes.length; i++) {
      this.squares.set(nodes[i], squares[i]);
      if ((i + 1) % NODES_PER_SLICE === 0) yield;
    }
    nodes.length = squares.length = 0;
    const root = this.kernel.root.value;
    for (this.allowance = NODES_PER_SLICE; !this.pair(root, this.kernel.rootLevel.value); yield)
      this.allowance = NODES_PER_SLICE;
    if (startAfresh) this.pairingLimit = 2 * this.nodes.size + SPARE_PAIRINGS;
    return this.contents.fieldOf(this.squareOf(root));
  }

  /** Gives a node its square. False if the slice is over first. */
  private pair(node: number, level: number): boolean {
    if (node === 0 || this.squares.has(node)) return true;
    for (let i = 0; i < 4 && level > TILE_LEVEL; i++)
      if (!this.pair(this.childOf(node, i), level - 1)) return false;
    if (this.allowance-- <= 0) return false;
    const square =
      level === TILE_LEVEL
        ? this.contents.read(this.rowsOf(node))
        : this.contents.join(level, (i) => this.squareOf(this.childOf(node, i)));
    this.nodes.set(this.contents.keyOf(square), node);
    this.squares.set(node, square);
    return true;
  }

  private squareOf(node: number): T {
    return this.squares.get(node) ?? this.contents.empty;
  }

  population(): bigint {
    const known = new Map<number, bigint>();
    const count = (node: number, level: number): bigint => {
      const rounded = this.kernel.populationOfNode(node, level);
      if (rounded <= Number.MAX_SAFE_INTEGER) return BigInt(rounded);
      const total =
        known.get(node) ?? [0, 1, 2, 3].reduce((sum, i) => sum + count(this.childOf(node, i), level - 1), 0n);
      known.set(node, total);
      return total;
    };
    return count(this.kernel.root.value, this.kernel.rootLevel.value);
  }

  bounds(): Rect | null {
    const { root, rootLevel } = this.kernel;
    if (root.value === 0) return null;
    const box = boundsOfTree(root.value, rootLevel.value, {
      quadrants: (node) => [0, 1, 2, 3].map((i) => this.childOf(node, i)),
      rowsOf: (node) => this.rowsOf(node).subarray(0, TILE_SIZE),
    });
    return roundedRect(box);
  }

  /** Samples the root, once the kernel has started sampling. */
  plot(window: SampleWindow): void {
    const { x, y, width, height } = regionOf(window);
    const reach = Math.max(-x, -y, x + width, y + height);
    const side = 2 ** window.shift;
    for (let i = 0; i < 4; i++) {
      // Each quarter is cut down toward the origin until its corner is near enough to be exact.
      let node = this.childOf(this.kernel.root.value, i);
      let level = this.kernel.rootLevel.value - 1;
      for (; level > TILE_LEVEL && 2 ** (level - 1) >= reach; level--) node = this.childOf(node, 3 - i);
      const back = Math.max(2 ** level, side);
      this.kernel.sampleNode(node, level, ((i & 1 ? 0 : -back) - x) / side, ((i & 2 ? 0 : -back) - y) / side);
    }
  }

  private childOf(node: number, quadrant: number): number {
    if (this.words.length === 0) this.words = new Uint32Array(this.kernel.memory.buffer);
    return this.words[(node >> 2) + quadrant];
  }

  private rowsOf(node: number): Uint32Array {
    this.kernel.readTile(node);
    return this.tileRows();
  }
}
