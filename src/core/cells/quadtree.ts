import { countBits } from '../base';

/*
 * Cells live in an immutable quadtree. A node of level k is a square 2^k cells a side, and `null` is an
 * empty square of any level. Nodes may be shared, within a tree and between trees, so an edit costs only
 * the path to it and a macrocell file keeps its compression. Whatever must not flatten such a tree
 * remembers its results by `id`.
 */

export const TILE_LEVEL = 5;
export const TILE_SIZE = 32;

interface Counted {
  readonly id: number;
  readonly level: number;
  /** Exact below 2^53. */
  readonly population: number;
  /** How many non-empty tiles the node would flatten to. */
  readonly tiles: number;
}

/** 32×32 cells: bit x of `rows[y]`. */
export interface Leaf extends Counted {
  readonly kind: 'leaf';
  readonly rows: Uint32Array;
}

export interface Branch extends Counted {
  readonly kind: 'branch';
  readonly children: Quadrants;
}

/** A large square with one leaf in it, at (x, y). It spares scattered cells a chain of branches each. */
export interface Outpost extends Counted {
  readonly kind: 'outpost';
  readonly leaf: Leaf;
  readonly x: number;
  readonly y: number;
}

export type QuadNode = Leaf | Branch | Outpost;
export type Square = QuadNode | null;
/** North-west, north-east, south-west, south-east. */
export type Quadrants = readonly [Square, Square, Square, Square];

const NO_QUADRANTS: Quadrants = [null, null, null, null];
let lastId = 0;

/** 2^level. V8 takes far longer over a power than over a shift. */
export function sideOf(level: number): number {
  return level < 31 ? 1 << level : 2 ** level;
}

/** Takes ownership of `rows`, which must never change again. */
export function leaf(rows: Uint32Array): Leaf | null {
  let population = 0;
  for (let y = 0; y < TILE_SIZE; y++) if (rows[y] !== 0) population += countBits(rows[y]);
  if (population === 0) return null;
  return { kind: 'leaf', id: ++lastId, level: TILE_LEVEL, population, tiles: 1, rows };
}

export function branch(level: number, children: Quadrants): Branch | null {
  let population = 0;
  let tiles = 0;
  for (let i = 0; i < 4; i++) {
    const child = children[i];
    if (!child) continue;
    population += child.population;
    tiles += child.tiles;
  }
  return tiles === 0 ? null : { kind: 'branch', id: ++lastId, level, population, tiles, children };
}

export function outpost(level: number, only: Leaf, x: number, y: number): QuadNode {
  if (level === TILE_LEVEL) return only;
  return { kind: 'outpost', id: ++lastId, level, population: only.population, tiles: 1, leaf: only, x, y };
}

/** The four quarters of any square above tile level. */
export function quadrants(node: Square): Quadrants {
  if (!node) return NO_QUADRANTS;
  if (node.kind === 'branch') return node.children;
  if (node.kind === 'leaf') throw new RangeError('A leaf has no quadrants.');
  const half = sideOf(node.level - 1);
  const children: [Square, Square, Square, Square] = [null, null, null, null];
  const index = (node.x >= half ? 1 : 0) + (node.y >= half ? 2 : 0);
  children[index] = outpost(node.level - 1, node.leaf, node.x % half, node.y % half);
  return children;
}

/** A branch of four computed quarters, numbered as in `Quadrants`. */
export function branchOf(level: number, quarter: (index: number) => Square): Branch | null {
  return branch(level, [quarter(0), quarter(1), quarter(2), quarter(3)]);
}

const NO_ROWS = new Uint32Array(TILE_SIZE);

/** The rows of a square at tile level. */
export function rowsOf(node: Square): Uint32Array {
  return node?.kind === 'leaf' ? node.rows : NO_ROWS;
}
