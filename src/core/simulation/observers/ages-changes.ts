import {
  type Cells,
  levelOf,
  quadrants,
  rootAtLevel,
  rowsOf,
  type Square,
  TILE_LEVEL,
  TILE_SIZE,
} from '../../cells';

/** Visits the tiles that differ, with their rows before and after. What the two trees share is passed over. */
export function forEachChangedTile(
  before: Cells,
  after: Cells,
  visit: (x: number, y: number, before: Uint32Array, after: Uint32Array) => void,
): void {
  const walk = (a: Square, b: Square, level: number, x: number, y: number): void => {
    if (a === b) return;
    if (level === TILE_LEVEL) {
      if (!sameRows(rowsOf(a), rowsOf(b))) visit(x, y, rowsOf(a), rowsOf(b));
    } else if (a?.kind === 'outpost' && b?.kind === 'outpost' && a.x === b.x && a.y === b.y) {
      walk(a.leaf, b.leaf, TILE_LEVEL, x + a.x, y + a.y);
    } else {
      const ofA = quadrants(a);
      const ofB = quadrants(b);
      const half = 2 ** (level - 1);
      for (let i = 0; i < 4; i++) walk(ofA[i], ofB[i], level - 1, i & 1 ? x + half : x, i & 2 ? y + half : y);
    }
  };
  const level = Math.max(levelOf(before), levelOf(after));
  const corner = -(2 ** (level - 1));
  walk(rootAtLevel(before, level), rootAtLevel(after, level), level, corner, corner);
}

function sameRows(a: Uint32Array, b: Uint32Array): boolean {
  for (let y = 0; y < TILE_SIZE; y++) if (a[y] !== b[y]) return false;
  return true;
}
