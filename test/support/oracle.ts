import { pointsOf } from '../../src/core/pattern/cells';
import type { Cells } from '../../src/core/pattern/cells';
import { cellsFromPoints } from '../../src/core/pattern/cells-builder';
import type { World } from '../../src/core/pattern/pattern';
import type { Point } from '../../src/core/pattern/rect';
import { tableOf } from '../../src/core/rule/rule';
import { wrapPoint } from '../../src/core/rule/topology';

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** The nine cells around a point, in the order of the bits of `Rule.table`. Null is always dead. */
function neighborhoodOf(world: World, { x, y }: Point): (Point | null)[] {
  return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => wrapPoint(world, { x: x + dx, y: y + dy })));
}

/** One generation on a set of cells: too plain to be wrong, and what every engine is held to. */
export function oracleStep(world: World, live: readonly Point[]): Point[] {
  const alive = new Set(live.map(keyOf));
  const candidates = new Map<string, Point>();
  for (const near of live.flatMap((point) => neighborhoodOf(world, point))) {
    if (near) candidates.set(keyOf(near), near);
  }
  const bitsAround = (point: Point): number =>
    neighborhoodOf(world, point).reduce(
      (bits, p, i) => (p && alive.has(keyOf(p)) ? bits | (1 << i) : bits),
      0,
    );
  return [...candidates.values()].filter((point) => tableOf(world.rule)[bitsAround(point)] === 1);
}

export function oracleAdvance(world: World, cells: Cells, generations: number): Cells {
  let live = pointsOf(cells);
  for (let i = 0; i < generations; i++) live = oracleStep(world, live);
  return cellsFromPoints(live);
}
