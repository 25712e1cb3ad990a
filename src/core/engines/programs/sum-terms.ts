import { type Neighborhood, weightAt } from '../../rule';

/*
 * A weighted sum over a wide neighborhood as a few terms. Once every cell holds the running sum along some
 * direction, a weight matters only where it differs from the next one in that direction. So running sums
 * rightward and downward leave a square its four corners, and the two diagonals do as much for a diamond.
 * A square, a diamond, a hexagon, a checkerboard, a Gaussian and any straight arms all cost the same at every
 * range. A circle costs by its outline, and a neighborhood given cell by cell by how irregular it is.
 */

export type Offset = readonly [dx: number, dy: number];

export interface SumTerms {
  readonly directions: readonly Offset[];
  /** After those running sums, a cell's sum is that of the numbers at these offsets times their factors. */
  readonly terms: readonly (readonly [...Offset, factor: number])[];
}

const [RIGHT, DOWN, DOWN_RIGHT, DOWN_LEFT]: Offset[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

const CANDIDATES: readonly (readonly Offset[])[] = [
  [RIGHT, DOWN],
  [DOWN],
  [DOWN_RIGHT, DOWN_LEFT],
  [RIGHT, DOWN, DOWN_RIGHT],
  [RIGHT, DOWN, DOWN_RIGHT, DOWN_LEFT],
  [RIGHT, RIGHT, DOWN, DOWN],
  [
    [2, 0],
    [0, 2],
  ],
  [],
];

/** No candidate moves a term further than this past the neighborhood. */
const MARGIN = 4;
const TERMS_PER_DIRECTION = 2;
/** Nothing else could save enough over this to repay trying it. */
const CHEAP = 12;

export function sumTermsOf(neighborhood: Neighborhood): SumTerms {
  const { range } = neighborhood;
  const [reach, side] = [range + MARGIN, 2 * (range + MARGIN) + 1];
  const weights = new Int32Array(side * side);
  for (let dy = -range; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++)
      weights[(dy + reach) * side + dx + reach] = weightAt(neighborhood, dx, dy);
  }
  let best = { directions: CANDIDATES[0], factors: weights, cost: Infinity };
  for (const directions of CANDIDATES) {
    if (best.cost <= CHEAP) break;
    const factors = weights.slice();
    for (const [dx, dy] of directions) subtractLater(factors, dy * side + dx);
    let cost = TERMS_PER_DIRECTION * directions.length;
    for (let i = 0; i < factors.length; i++) if (factors[i] !== 0) cost++;
    if (cost < best.cost) best = { directions, factors, cost };
  }
  const terms: [number, number, number][] = [];
  best.factors.forEach((factor, i) => {
    if (factor !== 0) terms.push([(i % side) - reach, Math.floor(i / side) - reach, factor]);
  });
  return { directions: best.directions, terms };
}

function subtractLater(factors: Int32Array, offset: number): void {
  for (let i = 0; i + offset < factors.length; i++) factors[i] -= factors[i + offset];
}
