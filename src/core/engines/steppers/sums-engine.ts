import { boundaryProblem, type Counts, type RangeRule, shownRule, sumLimits, type World } from '../../rule';
import { outOfMemory } from '../limits';
import { keptByKey, type SumTerms, sumTermsOf } from '../programs';
import { type EngineSpec, SLICE_WORK } from './sliced-engine';
import { LONGEST_RUN, TileEngine } from './tile-engine';

/** The rows above a window's cells. `assembly/sum-window.ts` has the same number. */
const LEAD_ROWS = 8;
/** A piece of a row may spill this many numbers past its end. */
const SPILL = 16;
/** A window of such a chunk fits in the processor's nearest cache. */
const SMALLEST_CHUNK = { 1: 128, 2: 64, 4: 64 };
/** Adding a number this many times is still quicker than multiplying it. */
const MOST_REPEATS = 4;

export const SUMS: EngineSpec = {
  name: 'Running sums',
  supports: (world) => world.rule.kind === 'range' && !boundaryProblem(world),
  create(world, memoryBytes) {
    if (world.rule.kind !== 'range') throw new Error(`Rule ${world.rule.name} is not of a higher range.`);
    return new SumsEngine({ ...world, rule: world.rule }, memoryBytes);
  },
};

interface SumPlan extends SumTerms {
  readonly least: number;
  readonly most: number;
}

const planOf = /* @__PURE__ */ keptByKey(({ neighborhood, stateWeights }: RangeRule): SumPlan => {
  const { least, most } = sumLimits(neighborhood);
  const heaviest = Math.max(...(stateWeights ?? [1]));
  return { ...sumTermsOf(neighborhood), least: least * heaviest, most: most * heaviest };
});

/** Larger than Life and HROT, on tiles. See `assembly/sums.ts`. */
class SumsEngine extends TileEngine {
  override readonly name = SUMS.name;

  constructor(world: World & { rule: RangeRule }, memoryBytes: number) {
    super(world, memoryBytes);
    const { rule } = world;
    const { range } = rule.neighborhood;
    const { directions, terms, least, most } = planOf(rule);
    // Running sums leave as much to subtract as to add.
    const paired = directions.length > 0 && terms.every(([, , factor]) => Math.abs(factor) <= MOST_REPEATS);
    const numberBytes = paired && most - least < 2 ** 8 ? 1 : most - least < 2 ** 16 ? 2 : 4;
    const chunk = Math.max(SMALLEST_CHUNK[numberBytes], 2 ** Math.ceil(Math.log2(2 * range)));
    const stride = 16 * Math.ceil((chunk + 2 * range + SPILL) / 16);
    const window = this.reserve((LEAD_ROWS + chunk + 2 * range + 1) * stride * numberBytes);
    const kernel = this.statesKernel;
    kernel.useWindow(window, stride, numberBytes, range, chunk, world.boundary.kind === 'toroidal');

    const list = (words: readonly number[]): number => this.store(Int32Array.from([words.length, ...words]));
    const bytesTo = (dx: number, dy: number): number => (dy * stride + dx) * numberBytes;
    const [added, subtracted] = [1, -1].map((sign) =>
      terms.flatMap(([dx, dy, factor]) =>
        paired && sign * factor > 0 ? new Array<number>(sign * factor).fill(bytesTo(dx, dy)) : [],
      ),
    );
    kernel.useSums(
      list(directions.map(([dx, dy]) => bytesTo(dx, dy))),
      list(
        paired
          ? added.flatMap((offset, i) => [offset, subtracted[i]])
          : terms.flatMap(([dx, dy, factor]) => [bytesTo(dx, dy), factor]),
      ),
      paired,
      rule.stateWeights ? list(rule.stateWeights) : 0,
    );
    const intervals = (counts: Counts): number[] =>
      counts
        .map(([low, high]) => [Math.max(low, least), Math.min(high, most)])
        .flatMap(([low, high]) => (low <= high ? [low, high - low] : []));
    for (const generation of [0n, 1n]) {
      const { birth, survival } = shownRule(rule, generation);
      kernel.useCounts(generation === 1n, list(intervals(birth)), list(intervals(survival)));
    }
  }

  protected override installTile(x: number, y: number): boolean {
    return this.statesKernel.loadSumsTile(x, y) !== 0;
  }

  protected override run(generations: bigint): bigint {
    const kernel = this.statesKernel;
    if (kernel.sumsAsleep.value) {
      kernel.runSums(Number(generations & 1n), Infinity);
      return generations;
    }
    const done = kernel.runSums(Number(generations < LONGEST_RUN ? generations : LONGEST_RUN), SLICE_WORK);
    this.work = kernel.sumsWork.value;
    if (done === 0 && kernel.sumsOutOfMemory.value) throw outOfMemory(this.memoryBytes);
    return BigInt(done);
  }
}
