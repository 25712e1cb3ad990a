import { leastCommonMultiple, type Steps } from '../../base';
import {
  type Cells,
  CellsBuilder,
  crop,
  fieldOf,
  forEachTile,
  pointsOf,
  sameCells,
  TILE_SIZE,
  union,
} from '../../cells';
import { fixedHull, type Hull, lastContact, sameVelocity, shipHull, sourceOf, streamOf } from '../objects';
import type { Runner } from '../runner';
import { type Fate, Forecast, shipsAt } from './fate';

/*
 * Ships have escaped only if nothing will ever touch them. The proof has two halves. Geometry gives a
 * horizon, after which things of different velocities are never again within reach of each other. Things of
 * one velocity keep their arrangement, so past the horizon every neighborhood that will ever occur occurs
 * within one more period. The pattern is then really run to the horizon and through that period, and must
 * match the forecast cell for cell. A glider aimed at a far block, or at another glider, has a far horizon
 * and fails on the way there.
 */

export interface ProofRunners {
  /** Runs the real pattern. */
  readonly actual: Runner;
  /** Runs the core alone. */
  readonly model: Runner;
}

/** Whether `cells` follow `fate` for ever. False too if that takes more than `patience` generations to show. */
export function* confirmFate(
  cells: Cells,
  fate: Fate,
  patience: number,
  runners: ProofRunners,
): Steps<boolean> {
  const amongShips = yield* horizonAmongShips(fate, patience);
  if (amongShips > patience) return false;
  const horizon = Math.ceil(Math.max(amongShips, yield* horizonWithCore(fate, runners.model)));
  if (horizon > patience) return false;

  const isGun = fate.fired.length > 0;
  const shipPeriod = commonShipPeriod(fate);
  const start = isGun ? fate.period + horizon + shipPeriod : horizon;
  const end = start + Math.max(shipPeriod, isGun ? fate.period : 0);
  const forecast = new Forecast(fate, runners.model);
  runners.actual.engine.load(fieldOf(cells));
  yield* runners.actual.advance(start);
  for (let time = start; time <= end; time++) {
    if (!(yield* forecast.matches(runners.actual.engine.cells().occupied, time))) return false;
    yield* runners.actual.advance(1);
  }
  return true;
}

/** Long enough for each set of ships with one velocity to go through all its arrangements. */
function commonShipPeriod({ escaping, fired }: Fate): number {
  const periods = new Map<string, number>();
  for (const { dx, dy, period } of [...escaping, ...fired]) {
    const velocity = `${dx / period},${dy / period}`;
    periods.set(velocity, leastCommonMultiple(periods.get(velocity) ?? 1, period));
  }
  return Math.max(1, ...periods.values());
}

/** Fired ships are taken a period early, so that the hulls of all ships share time 0. */
function hullsOf({ escaping, fired, period }: Fate): Hull[] {
  return [...escaping.map((ship) => shipHull(ship, 0)), ...fired.map((ship) => shipHull(ship, -period))];
}

function* horizonAmongShips(fate: Fate, patience: number): Steps<number> {
  const ships = [...fate.escaping, ...fate.fired];
  const hulls = hullsOf(fate);
  // A stream is only followed from where its first ship has left the core, a period from now.
  const later = [
    ...fate.escaping.map((ship) => shipHull(ship, fate.period)),
    ...fate.fired.map((ship) => streamOf(shipHull(ship, 0))),
  ];
  let horizon = 0;
  for (let i = 0; i < ships.length && horizon <= patience; i++) {
    for (let j = 0; j < ships.length; j++) {
      const isStream = j >= fate.escaping.length;
      if (sameVelocity(ships[i], ships[j])) {
        if (isStream) horizon = Math.max(horizon, lastContact(hulls[i], sourceOf(later[j])));
      } else if (i < j) {
        horizon = Math.max(horizon, fate.period + lastContact(later[i], later[j]));
      }
    }
    yield;
  }
  return horizon;
}

/** Infinite if the core, run alone, does not come back. */
function* horizonWithCore(fate: Fate, runner: Runner): Steps<number> {
  const envelope = yield* envelopeOf(fate, runner);
  if (!envelope) return Infinity;
  const tiles: { hull: Hull; x: number; y: number }[] = [];
  forEachTile(envelope, (x, y) => {
    const corners = [0, TILE_SIZE - 1].flatMap((dx) =>
      [0, TILE_SIZE - 1].map((dy) => ({ x: x + dx, y: y + dy })),
    );
    tiles.push({ hull: fixedHull(corners), x, y });
  });
  let horizon = 0;
  for (const ship of hullsOf(fate)) {
    for (const { hull, x, y } of tiles) {
      if (lastContact(ship, hull) <= horizon) continue;
      for (const cell of pointsOf(crop(envelope, { x, y, width: TILE_SIZE, height: TILE_SIZE }))) {
        horizon = Math.max(horizon, lastContact(ship, fixedHull([cell])));
      }
      yield;
    }
    yield;
  }
  return horizon;
}

/** Every cell that the core uses in a period, or null if it does not then give itself and what it fired. */
function* envelopeOf({ core, period, fired }: Fate, runner: Runner): Steps<Cells | null> {
  const envelope = new CellsBuilder();
  let cells = core;
  runner.engine.load(fieldOf(core));
  for (let time = 0; time < period; time++) {
    yield* runner.advance(1);
    cells = runner.engine.cells().occupied;
    forEachTile(cells, (x, y, rows) => envelope.addTile(x, y, rows));
  }
  return sameCells(cells, union(core, shipsAt(fired, 0))) ? envelope.build() : null;
}
