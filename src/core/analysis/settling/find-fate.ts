import { leastCommonMultiple, type Steps } from '../../base';
import { type Cells, countOf, difference, fieldOf, isEmpty } from '../../cells';
import { type OrbitFinder, sameVelocity, shiftBetween } from '../objects';
import type { Runner } from '../runner';
import { confirmFate, type ProofRunners } from './confirm-fate';
import type { Fate } from './fate';
import { guessFate } from './guess-fate';
import type { Rhythm } from './rhythm';

/**
 * The multiples of the population's period at which to look for ships. The cells' period is longer when
 * some phases are turned or mirrored copies of others, or just happen to be as populous.
 */
const MULTIPLES = [1, 2, 4, 12, 60, 420];

/** The fate of cells that come back whole, perhaps shifted, after a multiple of `beat` generations. */
export function* findRepeat(
  cells: Cells,
  beat: number,
  maxPeriod: number,
  runner: Runner,
): Steps<Fate | null> {
  runner.engine.load(fieldOf(cells));
  for (let period = beat; period <= maxPeriod; period += beat) {
    yield* runner.advance(beat);
    if (Number(runner.engine.population()) !== countOf(cells)) continue;
    const shift = shiftBetween(runner.world, cells, runner.engine.cells().occupied);
    if (shift) return { core: cells, escaping: [], fired: [], period, dx: shift.x, dy: shift.y };
  }
  return null;
}

/** The fate of cells on the plane that come back but for ships. It looks about `patience` generations ahead. */
export function* findFateWithShips(
  cells: Cells,
  rhythm: Rhythm,
  patience: number,
  runners: ProofRunners,
  orbits: OrbitFinder,
): Steps<Fate | null> {
  const periods = MULTIPLES.map((multiple) => multiple * rhythm.period);
  periods.push(leastCommonMultiple(rhythm.period, rhythm.lag));
  for (const period of new Set(periods.sort((a, b) => a - b))) {
    if (period > patience) break;
    const fate = yield* guessFate(cells, yield* runners.actual.evolve(cells, period), period, orbits);
    if (!fate) continue;
    // Ships that all keep pace, with nothing left behind, are one spaceship, however long its period.
    const { core, escaping } = fate;
    if (isEmpty(core) && escaping.every((ship) => sameVelocity(ship, escaping[0]))) return null;
    return (yield* confirmFate(cells, fate, 4 * patience, runners)) ? fate : null;
  }
  return null;
}

/** The least period of the core, which divides the one that the fate was found with. */
export function* leastPeriodOf({ core, period, fired }: Fate, runner: Runner): Steps<number> {
  const last = yield* runner.evolve(core, period);
  let time = 0;
  runner.engine.load(fieldOf(core));
  for (let divisor = 1; divisor < period; divisor++) {
    if (period % divisor !== 0) continue;
    yield* runner.advance(divisor - time);
    time = divisor;
    const cells = runner.engine.cells();
    const repeats =
      fired.length > 0
        ? isEmpty(difference(core, cells.occupied)) && isEmpty(difference(cells.occupied, last))
        : shiftBetween(runner.world, core, cells.occupied) !== null;
    if (repeats) return divisor;
  }
  return period;
}
