import { EMPTY_RECT, type Point, type Steps } from '../../base';
import { cellsFromPoints, fieldOf, pointsOf } from '../../cells';
import { INFINITE, type Rule } from '../../rule';
import { Runner } from '../runner';
import { atOrigin, boxOf, moved, type Shape, shapeKey } from './shape';
import { type Motion, shiftBetween } from './speed';

/** An object that repeats when left alone on the plane. Its period is the least one. */
export interface Orbit extends Motion {
  /** One a generation, relative to `origin`. Objects of one shape share this array. */
  readonly phases: readonly Shape[];
  readonly origin: Point;
}

/** The object's cells at any time, before or after its first phase. */
export function shapeAt({ phases, origin, period, dx, dy }: Orbit, time: number): Point[] {
  const laps = Math.floor(time / period);
  return moved(phases[time - laps * period], origin.x + laps * dx, origin.y + laps * dy);
}

/** The most cells that one orbit may list, over all its phases. */
const MAX_ORBIT_CELLS = 3_000_000;
const MAX_REMEMBERED_SHAPES = 20_000;

/** Runs shapes alone on the plane to see whether they come back, and remembers the answers. */
export class OrbitFinder {
  private readonly runner: Runner;
  /** An orbit at the origin, or the period up to which there is none. */
  private readonly known = new Map<string, Orbit | number>();

  constructor(
    readonly rule: Rule,
    memoryBytes?: number,
  ) {
    this.runner = new Runner({ rule, boundary: INFINITE, board: EMPTY_RECT }, memoryBytes);
  }

  *find(shape: Shape, maxPeriod: number): Steps<Orbit | null> {
    const key = shapeKey(shape);
    let answer = this.known.get(key) ?? 0;
    if (typeof answer === 'number' && answer < maxPeriod) {
      answer = yield* this.trace(atOrigin(shape), maxPeriod);
      if (this.known.size >= MAX_REMEMBERED_SHAPES) this.known.clear();
      this.known.set(key, answer);
    }
    if (typeof answer === 'number') return null;
    const { x, y } = boxOf(shape);
    return { ...answer, origin: { x, y } };
  }

  private *trace(shape: Shape, maxPeriod: number): Steps<Orbit | number> {
    const { engine, world } = this.runner;
    const start = cellsFromPoints(shape);
    const box = boxOf(shape);
    let listed = 0;
    engine.load(fieldOf(start));
    for (let period = 1; period <= maxPeriod; period++) {
      yield* this.runner.advance(1);
      const population = Number(engine.population());
      listed += population;
      if (population === 0 || listed > MAX_ORBIT_CELLS) return Infinity;
      if (population !== shape.length) continue;
      const bounds = engine.bounds();
      if (bounds?.width !== box.width || bounds.height !== box.height) continue;
      const shift = shiftBetween(world, start, engine.cells().occupied);
      if (!shift) continue;
      const phases = [shape];
      engine.load(fieldOf(start));
      while (phases.length < period) {
        yield* this.runner.advance(1);
        phases.push(pointsOf(engine.cells().occupied));
      }
      return { phases, origin: { x: 0, y: 0 }, period, dx: shift.x, dy: shift.y };
    }
    return maxPeriod;
  }
}
