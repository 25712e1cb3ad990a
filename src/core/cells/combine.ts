import { bitRange, type Rect } from '../base';
import { type Cells, cellsOf, levelOf, MIN_ROOT_LEVEL, rootAtLevel } from './cells';
import { branchOf, leaf, quadrants, rowsOf, type Square, TILE_LEVEL, TILE_SIZE } from './quadtree';

/* Set operations. Squares that they leave alone are shared with the result, and cost nothing. */

type WordOperation = (a: number, b: number) => number;

export const union = (a: Cells, b: Cells): Cells => combine(a, b, (x, y) => x | y);
export const intersection = (a: Cells, b: Cells): Cells => combine(a, b, (x, y) => x & y);
/** The cells of `a` that are not in `b`. */
export const difference = (a: Cells, b: Cells): Cells => combine(a, b, (x, y) => x & ~y);
export const exclusiveOr = (a: Cells, b: Cells): Cells => combine(a, b, (x, y) => x ^ y);

export const crop = (cells: Cells, rect: Rect): Cells => intersection(cells, filledRect(rect));
export const erase = (cells: Cells, rect: Rect): Cells => difference(cells, filledRect(rect));

function combine(first: Cells, second: Cells, operation: WordOperation): Cells {
  const known = new Map<string, Square>();
  const merge = (a: Square, b: Square): Square => {
    if (!a) return operation(0, 1) ? b : null;
    if (!b) return operation(1, 0) ? a : null;
    if (a === b) return operation(1, 1) ? a : null;
    if (isFull(b) && !operation(0, 1)) return operation(1, 1) ? a : null;
    const key = `${a.id},${b.id}`;
    let merged = known.get(key);
    if (merged !== undefined) return merged;
    if (a.level === TILE_LEVEL) {
      const other = rowsOf(b);
      merged = leaf(rowsOf(a).map((row, y) => operation(row, other[y])));
    } else {
      const [ofA, ofB] = [quadrants(a), quadrants(b)];
      merged = branchOf(a.level, (i) => merge(ofA[i], ofB[i]));
    }
    known.set(key, merged);
    return merged;
  };
  const level = Math.max(levelOf(first), levelOf(second));
  return cellsOf(merge(rootAtLevel(first, level), rootAtLevel(second, level)));
}

export function sameCells(first: Cells, second: Cells): boolean {
  const equalPairs = new Set<string>();
  const same = (a: Square, b: Square): boolean => {
    if (a === b) return true;
    if (!a || !b || a.level !== b.level || a.tiles !== b.tiles) return false;
    if (a.kind === 'leaf') return rowsOf(b).every((row, y) => row === a.rows[y]);
    const key = `${a.id},${b.id}`;
    if (equalPairs.has(key)) return true;
    const ofB = quadrants(b);
    if (!quadrants(a).every((child, i) => same(child, ofB[i]))) return false;
    equalPairs.add(key);
    return true;
  };
  return same(first.root, second.root);
}

const fullSquares: Square[] = [];

function fullSquare(level: number): Square {
  return (fullSquares[level] ??=
    level === TILE_LEVEL
      ? leaf(new Uint32Array(TILE_SIZE).fill(-1))
      : branchOf(level, () => fullSquare(level - 1)));
}

function isFull(node: Square): boolean {
  return node !== null && node === fullSquares[node.level];
}

/** Every cell of the rectangle, in a few nodes a level however large it is. */
export function filledRect(rect: Rect): Cells {
  const right = rect.x + rect.width;
  const bottom = rect.y + rect.height;
  const known = new Map<string, Square>();
  const fill = (level: number, x: number, y: number): Square => {
    const size = 2 ** level;
    const [fromX, toX] = [Math.max(0, rect.x - x), Math.min(size, right - x)];
    const [fromY, toY] = [Math.max(0, rect.y - y), Math.min(size, bottom - y)];
    if (fromX >= toX || fromY >= toY) return null;
    if (toX - fromX === size && toY - fromY === size) return fullSquare(level);
    const key = [level, fromX, toX, fromY, toY].join();
    const square =
      known.get(key) ??
      (level === TILE_LEVEL
        ? leaf(new Uint32Array(TILE_SIZE).fill(bitRange(fromX, toX), fromY, toY))
        : branchOf(level, (i) => fill(level - 1, x + (i & 1 ? size / 2 : 0), y + (i & 2 ? size / 2 : 0))));
    known.set(key, square);
    return square;
  };
  let level = MIN_ROOT_LEVEL;
  while (2 ** (level - 1) < Math.max(-rect.x, -rect.y, right, bottom)) level++;
  const half = 2 ** (level - 1);
  return cellsOf(branchOf(level, (i) => fill(level - 1, i & 1 ? 0 : -half, i & 2 ? 0 : -half)));
}
