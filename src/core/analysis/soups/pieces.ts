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
  const paths = new Int32Array(4 * pieces.length);
  for (let i = 0; i < pieces.length; i++) {
    const a = pieces[i];
    const { path } = a.species;
    const left = (paths[4 * i] = a.x + path.x);
    const top = (paths[4 * i + 1] = a.y + path.y);
    const right = (paths[4 * i + 2] = left + path.width + INFLUENCE);
    const bottom = (paths[4 * i + 3] = top + path.height + INFLUENCE);
    for (let j = 0, at = 0; j < i; j++, at += 4) {
      // The paths cross only if all four are negative. One test is far quicker than four that go either way.
      const gaps =
        (left - paths[at + 2]) & (top - paths[at + 3]) & (paths[at] - right) & (paths[at + 1] - bottom);
      if (gaps >= 0) continue;
      const b = pieces[j];
      if ((isStill(a) && isStill(b)) || !mayMeet(a, b)) continue;
      if (!sameVelocity(a.species, b.species)) return null;
      meetings.push([j, i]);
    }
  }
  return meetings;
}

export function mayMeet(a: AshPiece, b: AshPiece): boolean {
  return lastContact(hullOfPiece(a), hullOfPiece(b)) > 0;
}

/** Two still lifes are out of each other's reach, or they would be one cluster. */
export function isStill({ species }: AshPiece): boolean {
  return species.period === 1 && species.dx === 0 && species.dy === 0;
}

function hullOfPiece({ x, y, species }: AshPiece): Hull {
  species.hull ??= hullOf(species.phases, species, VANTAGE);
  const hull = [];
  for (const { low, high, lowSpeed, highSpeed } of species.hull) {
    const axis: Point = VANTAGE.axes[hull.length];
    const shift = axis.x * x + axis.y * y;
    hull.push({ low: low + shift, high: high + shift, lowSpeed, highSpeed });
  }
  return hull;
}
