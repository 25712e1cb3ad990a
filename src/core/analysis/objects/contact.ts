import type { Point } from '../../base';
import { INFLUENCE } from './cell-pool';
import { type Orbit, shapeAt } from './orbit';
import type { Shape } from './shape';

/*
 * When can two things last be near enough to affect each other? Each is wrapped in an octagon: an interval
 * on each of four axes, whose ends move at steady speeds. Contact needs an overlap on all four at once,
 * which is eight linear inequalities in the time. The octagons are generous, so "never" is certain.
 */

interface Interval {
  readonly low: number;
  readonly high: number;
  readonly lowSpeed: number;
  readonly highSpeed: number;
}

/** An interval for each of `AXES`. */
export type Hull = readonly Interval[];

const AXES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

/** Slightly more than the influence along each axis, so that rounding errs toward contact. */
const MARGINS = AXES.map(({ x, y }) => INFLUENCE * (Math.abs(x) + Math.abs(y)) + 1e-3);

function hullOf(phases: readonly Shape[], velocity: Point): Hull {
  return AXES.map((axis) => {
    const speed = axis.x * velocity.x + axis.y * velocity.y;
    let [low, high] = [Infinity, -Infinity];
    phases.forEach((shape, time) => {
      for (const { x, y } of shape) {
        const place = axis.x * x + axis.y * y - speed * time;
        low = Math.min(low, place);
        high = Math.max(high, place);
      }
    });
    return { low, high, lowSpeed: speed, highSpeed: speed };
  });
}

export function fixedHull(shape: Shape): Hull {
  return hullOf([shape], { x: 0, y: 0 });
}

export function shipHull(ship: Orbit, startTime: number): Hull {
  const phases = ship.phases.map((_, time) => shapeAt(ship, startTime + time));
  return hullOf(phases, { x: ship.dx / ship.period, y: ship.dy / ship.period });
}

/** The place where a ship starts. */
export function sourceOf(ship: Hull): Hull {
  return ship.map((interval) => ({ ...interval, lowSpeed: 0, highSpeed: 0 }));
}

/** A ship together with all that follow it from the same place. */
export function streamOf(ship: Hull): Hull {
  return ship.map((interval) => ({
    ...interval,
    lowSpeed: Math.min(0, interval.lowSpeed),
    highSpeed: Math.max(0, interval.highSpeed),
  }));
}

/** The time after which the two stay out of each other's reach: 0 if they always do, Infinity if never. */
export function lastContact(a: Hull, b: Hull): number {
  let [first, last] = [0, Infinity];
  for (let side = 0; side < 2 * AXES.length; side++) {
    const axis = side >> 1;
    const ahead = side & 1 ? a[axis] : b[axis];
    const behind = side & 1 ? b[axis] : a[axis];
    const gap = ahead.low - behind.high - MARGINS[axis];
    const widening = ahead.lowSpeed - behind.highSpeed;
    if (widening > 0) last = Math.min(last, -gap / widening);
    else if (widening < 0) first = Math.max(first, -gap / widening);
    else if (gap > 0) return 0;
    if (first > last) return 0;
  }
  return last;
}
