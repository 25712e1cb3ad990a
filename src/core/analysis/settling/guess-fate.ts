import type { Point, Steps } from '../../base';
import {
  type Cells,
  cellsFromPoints,
  countOf,
  difference,
  isEmpty,
  NO_CELLS,
  pointsOf,
  union,
} from '../../cells';
import { CellPool, INFLUENCE, isMoving, type Orbit, type OrbitFinder } from '../objects';
import { type Fate, shipsAt } from './fate';

/** Most ships are one tight cluster, but a Cordership is many that cannot fly alone. */
const SHIP_REACHES = [INFLUENCE, 6, 18, 54];
const MAX_SHIP_CELLS = 50_000;
const MAX_FOLLOWERS = 32;

/**
 * Reads the difference between two states a period apart as ships. Those that have left their places are
 * escaping. Those that are new were fired: a stream looks the same after a period, but for one more ship at
 * its far end. Null if anything else changed. What the ships may yet run into is for `confirmFate`.
 */
export function* guessFate(
  before: Cells,
  after: Cells,
  period: number,
  orbits: OrbitFinder,
): Steps<Fate | null> {
  const maxShipPeriod = 4 * period;
  const unmoved = new CellPool(before);
  let leaving = NO_CELLS;
  let escaping: Orbit[] = [];
  // A ship hides behind a follower that lands exactly in its place, until the follower is accounted for.
  for (let round = 0; round < MAX_FOLLOWERS; round++) {
    const core = difference(before, leaving);
    const arrived = shipsAt(escaping, period);
    if (!isEmpty(difference(arrived, after))) return null;
    const rest = difference(after, arrived);
    const vacated = difference(core, rest);
    if (isEmpty(vacated)) {
      const fired = yield* asShips(difference(rest, core), maxShipPeriod, orbits);
      return fired && { core, escaping, fired, period, dx: 0, dy: 0 };
    }
    if (countOf(vacated) > MAX_SHIP_CELLS) return null;
    const clusters: Point[][] = [];
    for (const cell of pointsOf(vacated)) clusters.push(yield* unmoved.takeCluster(cell, INFLUENCE));
    leaving = union(leaving, cellsFromPoints(clusters.flat()));
    const ships = yield* asShips(leaving, maxShipPeriod, orbits);
    if (!ships) return null;
    escaping = ships;
  }
  return null;
}

function* asShips(cells: Cells, maxPeriod: number, orbits: OrbitFinder): Steps<Orbit[] | null> {
  if (countOf(cells) > MAX_SHIP_CELLS) return null;
  for (const reach of SHIP_REACHES) {
    const clusters = yield* new CellPool(cells).takeClusters(reach);
    const ships: Orbit[] = [];
    for (const cluster of clusters) {
      const orbit = yield* orbits.find(cluster, maxPeriod);
      if (!orbit || !isMoving(orbit)) break;
      ships.push(orbit);
    }
    if (ships.length === clusters.length) return ships;
    if (clusters.length === 1) break;
  }
  return null;
}
