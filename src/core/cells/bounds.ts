import { lowestBit, type Rect } from '../base';
import type { Cells } from './cells';
import { type QuadNode, quadrants, rowsOf, TILE_LEVEL, TILE_SIZE } from './quadtree';

export interface ExactRect {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

/** The live cells' box, exact at any size. Null when there are none. */
export function exactBoundsOf({ root }: Cells): ExactRect | null {
  return root && boundsOfTree<QuadNode>(root, root.level, { quadrants, rowsOf });
}

/** The live cells' box. Null when there are none. */
export function boundsOf(cells: Cells): Rect | null {
  const box = exactBoundsOf(cells);
  return box && roundedRect(box);
}

export function roundedRect({ x, y, width, height }: ExactRect): Rect {
  return { x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
}

/** How to read a quadtree, wherever its nodes are kept. An empty quadrant is null or 0. */
interface Tree<Node> {
  quadrants(node: Node): readonly (Node | null)[];
  rowsOf(tile: Node): Uint32Array;
}

/** For a root that is centered on the origin, and not empty. */
export function boundsOfTree<Node>(root: Node, level: number, tree: Tree<Node>): ExactRect {
  const half = 1n << BigInt(level - 1);
  const [left, right, top, bottom] = SIDES.map((side) => marginOf(root, level, tree, side));
  return { x: left - half, y: top - half, width: 2n * half - left - right, height: 2n * half - top - bottom };
}

interface Side {
  /** The two quadrants along this side. */
  readonly near: readonly number[];
  readonly marginInTile: (rows: Uint32Array) => number;
}

function columnsUsed(rows: Uint32Array): number {
  let used = 0;
  for (let y = 0; y < TILE_SIZE; y++) used |= rows[y];
  return used;
}

const SIDES: readonly Side[] = [
  { near: [0, 2], marginInTile: (rows) => lowestBit(columnsUsed(rows)) },
  { near: [1, 3], marginInTile: (rows) => Math.clz32(columnsUsed(rows)) },
  { near: [0, 1], marginInTile: (rows) => rows.findIndex((row) => row !== 0) },
  { near: [2, 3], marginInTile: (rows) => TILE_SIZE - 1 - rows.findLastIndex((row) => row !== 0) },
];

/** The empty space along one side. It follows only the distinct squares nearest that side, level by level. */
function marginOf<Node>(root: Node, rootLevel: number, tree: Tree<Node>, side: Side): bigint {
  let margin = 0n;
  let front = new Set<Node>([root]);
  for (let level = rootLevel; level > TILE_LEVEL; level--) {
    const near = new Set<Node>();
    const far = new Set<Node>();
    for (const node of front) {
      tree.quadrants(node).forEach((child, i) => child && (side.near.includes(i) ? near : far).add(child));
    }
    if (near.size === 0) margin += 1n << BigInt(level - 1);
    front = near.size > 0 ? near : far;
  }
  let inTile = TILE_SIZE;
  for (const node of front) inTile = Math.min(inTile, side.marginInTile(tree.rowsOf(node)));
  return margin + BigInt(inTile);
}
