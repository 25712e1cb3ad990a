import type { Point, Rect } from '../../base';
import {
  boxOf,
  type Hull,
  hullOf,
  lastContact,
  type Motion,
  moved,
  sameVelocity,
  type Shape,
  vantageOf,
} from '../objects';

/* The things that repeat in a soup's ash, and whether they can ever come within reach of each other. */

/** What a shape turned out to be, with its top left at the origin. */
export interface Species extends Motion {
  readonly phases: readonly Shape[];
  readonly apgcodes: readonly string[];
  /** Around the cells of its first period, and around every cell that it will ever use. */
  readonly box: Rect;
  readonly path: Rect;
  /** Made when something first comes near. */
  hull: Hull | null;
}

export interface AshPiece extends Point {
  readonly species: Species;
}

/** Among the nearest eight, cells further apart than this have no neighbor in common. */
export const INFLUENCE = 2;
/** Farther than a soup can spread. */
const FAR = 2 ** 24;

const VANTAGE = /* @__PURE__ */ vantageOf({ period: 1, dx: 0, dy: 0 }, 1, []);

export function speciesOf(
  { period, dx, dy }: Motion,
  phases: readonly Shape[],
  apgcodes: readonly string[],
): Species {
  const box = boxOf(together(phases));
  const { x, y, width, height } = box;
  const path = {
    x: dx < 0 ? x - FAR : x,
    y: dy < 0 ? y - FAR : y,
    width: dx ? width + FAR : width,
    height: dy ? height + FAR : height,
  };
  return { period, dx, dy, phases, apgcodes, box, path, hull: null };
}

export function phaseOf({ x, y, species }: AshPiece, time: number): Shape {
  return moved(species.phases[time % species.period], x, y);
}

/** Many times quicker than `flat`. */
export function together(shapes: readonly Shape[]): Shape {
  return ([] as Shape).concat(...shapes);
}

export function apgcodesOf(pieces: readonly AshPiece[]): string[] {
  const apgcodes: string[] = [];
  for (const { species } of pieces) for (const apgcode of species.apgcodes) apgcodes.push(apgcode);
  return apgcodes;
}

/** The pairs that keep pace within reach of each other. Null if any that do not keep pace may yet meet. */
export function meetingsOf(pieces: readonly AshPiece[]): [number, number][] | null {
  const meetings: [number, number][] = [];
  // Sorted from the left, a piece need only be held to the next few.
  const lefts = pieces.map(({ x, species }) => x + species.path.x);
  const order = pieces.map((_, i) => i).sort((i, j) => lefts[i] - lefts[j]);
  for (let first = 0; first < order.length; first++) {
    const a = pieces[order[first]];
    const right = lefts[order[first]] + a.species.path.width + INFLUENCE;
    for (let second = first + 1; second < order.length && lefts[order[second]] < right; second++) {
      const b = pieces[order[second]];
      if ((isStill(a) && isStill(b)) || !mayMeet(a, b)) continue;
      if (!sameVelocity(a.species, b.species)) return null;
      meetings.push([order[first], order[second]]);
    }
  }
  return meetings;
}

export function mayMeet(a: AshPiece, b: AshPiece): boolean {
  return !staysBeyond(a, b) && !staysBeyond(b, a) && lastContact(hullOfPiece(a), hullOfPiece(b)) > 0;
}

/** Two still lifes are out of each other's reach, or they would be one cluster. */
export function isStill({ species }: AshPiece): boolean {
  return species.period === 1 && species.dx === 0 && species.dy === 0;
}

/** The quick answer for most pairs: `a` is always out of reach, to the right of `b` or below it. */
function staysBeyond(a: AshPiece, b: AshPiece): boolean {
  const ahead = a.species.path;
  const behind = b.species.path;
  return (
    a.x + ahead.x >= b.x + behind.x + behind.width + INFLUENCE ||
    a.y + ahead.y >= b.y + behind.y + behind.height + INFLUENCE
  );
}

function hullOfPiece({ x, y, species }: AshPiece): Hull {
  species.hull ??= hullOf(species.phases, species, VANTAGE);
  return species.hull.map(({ low, high, lowSpeed, highSpeed }, i) => {
    const shift = VANTAGE.axes[i].x * x + VANTAGE.axes[i].y * y;
    return { low: low + shift, high: high + shift, lowSpeed, highSpeed };
  });
}
