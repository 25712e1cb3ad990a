import { greatestCommonDivisor, type Point } from '../../base';
import { boundsOf, countOf, type Field, sameField, translateField } from '../../cells';
import { openAxis, type World } from '../../rule';

/** A shift of (dx, dy) cells every `period` generations. y grows downward. */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export function isMoving({ dx, dy }: Motion): boolean {
  return dx !== 0 || dy !== 0;
}

export function sameVelocity(a: Motion, b: Motion): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** In lowest terms, whichever way it points: "c/4 diagonal", "2c/5 orthogonal", "(2,1)c/6 oblique". */
export function describeSpeed({ period, dx, dy }: Motion): string {
  const major = Math.max(Math.abs(dx), Math.abs(dy));
  const minor = Math.min(Math.abs(dx), Math.abs(dy));
  const divisor = [major, minor, period].reduce(greatestCommonDivisor);
  const per = period === divisor ? 'c' : `c/${period / divisor}`;
  if (minor !== 0 && minor !== major) return `(${major / divisor},${minor / divisor})${per} oblique`;
  return `${major === divisor ? '' : major / divisor}${per} ${minor === 0 ? 'orthogonal' : 'diagonal'}`;
}

/** The shift that turns `before` into `after` cell for cell, if there is one along the world's endless axes. */
export function shiftBetween({ boundary }: World, before: Field, after: Field): Point | null {
  if (countOf(before.occupied) !== countOf(after.occupied)) return null;
  if (sameField(before, after)) return { x: 0, y: 0 };
  const open = boundary.kind === 'infinite' ? 'both' : openAxis(boundary);
  if (!open) return null;
  const [from, to] = [boundsOf(before.occupied), boundsOf(after.occupied)];
  if (!from || !to || from.width !== to.width || from.height !== to.height) return null;
  const shift = { x: to.x - from.x, y: to.y - from.y };
  if ((open === 'x' && shift.y !== 0) || (open === 'y' && shift.x !== 0)) return null;
  return sameField(translateField(before, shift.x, shift.y), after) ? shift : null;
}
