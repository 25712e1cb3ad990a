import type { Steps } from '../../base';
import {
  type Cells,
  cellsFromPoints,
  countOf,
  difference,
  exclusiveOr,
  fieldOf,
  isEmpty,
  NO_CELLS,
  sameCells,
  translate,
} from '../../cells';
import { CellPool, type Motion, type Orbit, shapeAt } from '../objects';
import type { Runner } from '../runner';

/** A pattern's whole future, as of a generation called time 0: a core that repeats, and ships that leave. */
export interface Fate extends Motion {
  /** Everything but the escaping ships. A gun's core includes the streams that it has fired so far. */
  readonly core: Cells;
  readonly escaping: readonly Orbit[];
  /** The ships that the core has gained after one period, as they are then. */
  readonly fired: readonly Orbit[];
}

export function hasShips(fate: Fate): boolean {
  return fate.escaping.length + fate.fired.length > 0;
}

export function shipsAt(ships: readonly Orbit[], time: number): Cells {
  return ships.length === 0 ? NO_CELLS : cellsFromPoints(ships.flatMap((ship) => shapeAt(ship, time)));
}

/** Holds real generations against a fate, cell for cell, before or after its time 0. */
export class Forecast {
  /** The phase of the core that the runner holds. */
  private phase = Infinity;

  constructor(
    private readonly fate: Fate,
    private readonly runner: Runner,
  ) {}

  /** Cheapest when asked about rising times. */
  *matches(cells: Cells, time: number): Steps<boolean> {
    const { period, dx, dy, escaping, fired } = this.fate;
    const laps = Math.floor(time / period);
    const phase = time - laps * period;
    const core = translate(yield* this.coreAt(phase), laps * dx, laps * dy);
    const ships = escaping.flatMap((ship) => shapeAt(ship, time));
    for (let lap = 0; lap < laps && fired.length > 0; lap++) {
      for (const ship of fired) for (const cell of shapeAt(ship, phase + lap * period)) ships.push(cell);
    }
    const shipCells = cellsFromPoints(ships);
    const rest = exclusiveOr(cells, shipCells);
    if (countOf(rest) !== countOf(cells) - ships.length) return false;
    if (laps >= 0 || fired.length === 0) return sameCells(rest, core);
    return isEmpty(difference(rest, core)) && this.areYetToBeFired(difference(core, rest), phase, -laps);
  }

  /** Before time 0 a gun's streams are shorter than those of its core, by whole ships. */
  private areYetToBeFired(missing: Cells, phase: number, laps: number): boolean {
    const pool = new CellPool(missing);
    let explained = 0;
    for (let lap = 1; lap <= laps; lap++) {
      for (const ship of this.fate.fired) {
        const shape = shapeAt(ship, phase - lap * this.fate.period);
        if (shape.every((cell) => pool.has(cell))) explained += shape.length;
      }
    }
    return explained === countOf(missing);
  }

  private *coreAt(phase: number): Steps<Cells> {
    if (phase === 0) return this.fate.core;
    if (phase < this.phase) {
      this.runner.engine.load(fieldOf(this.fate.core));
      this.phase = 0;
    }
    yield* this.runner.advance(phase - this.phase);
    this.phase = phase;
    return this.runner.engine.cells().occupied;
  }
}
