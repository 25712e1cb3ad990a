import type { Point, Size, Steps } from '../../base';
import { cellsFromPoints } from '../../cells';
import { encodeWechsler } from '../../formats';
import type { Orbit } from './orbit';
import { atOrigin, boxOf, type Shape } from './shape';
import { isMoving, type Motion } from './speed';

/* Past either of these limits Catagolue spells out no cells, and files an object as oversized: "ov_p46". */
const MAX_PADDED_AREA = 40_000;
const MAX_CODE_LENGTH = 1280;

const ORIENTATIONS: readonly ((cell: Point) => Point)[] = [1, -1].flatMap((signX) =>
  [1, -1].flatMap((signY) => [
    ({ x, y }: Point): Point => ({ x: signX * x, y: signY * y }),
    ({ x, y }: Point): Point => ({ x: signX * y, y: signY * x }),
  ]),
);

const known = new WeakMap<readonly Shape[], string>();

/** The shortest spelling over every phase and orientation, and of those the first in ASCII order. */
export function* apgcodeOf(orbit: Orbit): Steps<string> {
  const remembered = known.get(orbit.phases);
  if (remembered) return remembered;
  let best: string | null = null;
  for (const phase of orbit.phases.filter((shape) => fitsApgcode(boxOf(shape)))) {
    for (const orient of ORIENTATIONS) {
      const code = encodeWechsler(cellsFromPoints(atOrigin(phase.map(orient))));
      if (best === null || code.length < best.length || (code.length === best.length && code < best))
        best = code;
      yield;
    }
  }
  const population = orbit.phases[0].length;
  const apgcode =
    best === null || best.length > MAX_CODE_LENGTH
      ? oversizedApgcode(orbit, population)
      : `x${classOf(orbit, population)}_${best}`;
  known.set(orbit.phases, apgcode);
  return apgcode;
}

export function oversizedApgcode(motion: Motion, population: number): string {
  return `ov_${classOf(motion, population)}`;
}

export function fitsApgcode({ width, height }: Size): boolean {
  return (width + 2) * (height + 2) <= MAX_PADDED_AREA;
}

function classOf(motion: Motion, population: number): string {
  if (isMoving(motion)) return `q${motion.period}`;
  return motion.period === 1 ? `s${population}` : `p${motion.period}`;
}
