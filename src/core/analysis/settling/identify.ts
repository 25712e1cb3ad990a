import { type Job, paced, type Steps } from '../../base';
import { boundsOf, type Cells, countOf, isEmpty, pointsOf } from '../../cells';
import type { Universe } from '../../pattern';
import { throughMarks, wallsOf } from '../marks';
import {
  apgcodeOf,
  CellPool,
  commonName,
  coverOf,
  fitsApgcode,
  hasApgcodes,
  isMoving,
  type OrbitFinder,
  oversizedApgcode,
} from '../objects';
import { shareOf } from '../runner';
import { measure } from './measures';
import { type Identity, repeatsWhole, type Settling } from './settling';
import { SettlingSearch } from './settling-search';

const DEFAULT_GENERATIONS = 100_000;
/** Without a stated limit, a growing or very large pattern is given up sooner: see `SettlingSearch.work`. */
const DEFAULT_WORK = 500_000_000;
/** No apgcode has room for this many cells. */
const MAX_CODED_POPULATION = 10_000;
/** How far apart the pieces of one object may lie across a joined edge, at range 1. */
const UNFOLDING_REACH = 6;

export interface IdentifyOptions {
  /** What all of its engines together may use. */
  readonly memoryBytes?: number;
  /** How many generations to look through, however much work that is. */
  readonly maxGenerations?: number;
  /** Look through at least this many, before the usual limits apply. */
  readonly minGenerations?: number;
  /** Also takes the measures, which costs another run through the period. */
  readonly measured?: boolean;
  /** Told the generation that the search has reached, whenever the job pauses. */
  readonly onGeneration?: (generation: bigint) => void;
}

/** What a pattern settles into. */
export function identify(universe: Universe, options: IdentifyOptions = {}): Job<Identity> {
  const { maxGenerations, minGenerations = 0 } = options;
  const search = new SettlingSearch(universe, options.memoryBytes);
  const progress = (): number => {
    if (maxGenerations !== undefined) return search.elapsed / Math.max(1, maxGenerations);
    const usual = Math.max(search.elapsed / DEFAULT_GENERATIONS, search.work / DEFAULT_WORK);
    return minGenerations > 0 ? Math.min(usual, search.elapsed / minGenerations) : usual;
  };
  return paced(identitySteps(throughMarks(universe), search, progress, options), () => {
    options.onGeneration?.(universe.generation + BigInt(search.elapsed));
    return progress();
  });
}

/**
 * What a run settles into, counted from its start. Where `now` is further than that search gets, it goes on
 * from there.
 */
export function* identifyRun(start: Universe, now: Universe, options: IdentifyOptions = {}): Job<Identity> {
  const fromStart = yield* identify(start, options);
  if (fromStart.settling || now.generation <= start.generation + fromStart.searched) return fromStart;
  const fromNow = yield* identify(now, options);
  return fromNow.settling ? fromNow : fromStart;
}

function* identitySteps(
  universe: Universe,
  search: SettlingSearch,
  progress: () => number,
  options: IdentifyOptions,
): Steps<Identity> {
  while (!search.isOver && progress() < 1) yield* search.step();
  const searched = BigInt(search.elapsed);
  const { found, obstacle } = search;
  if (!found) return { settling: null, searched, apgcode: null, name: null, ...(obstacle && { obstacle }) };
  const apgcode = yield* apgcodeOfSettled(universe, found.settling, found.core, search.orbits);
  const { settling } = found;
  const measures =
    options.measured &&
    repeatsWhole(settling) &&
    (yield* measure(universe, settling, shareOf(options.memoryBytes, 4)));
  return {
    settling,
    searched,
    apgcode,
    name: apgcode && commonName(universe.rule, apgcode),
    ...(measures && { measures }),
  };
}

/** An apgcode describes an object on the plane, so what depends on a board's edges has none. */
function* apgcodeOfSettled(
  universe: Universe,
  settling: Settling,
  cells: Cells,
  orbits: OrbitFinder,
): Steps<string | null> {
  const { rule } = universe;
  if (!repeatsWhole(settling) || !hasApgcodes(rule) || !isEmpty(wallsOf(rule, universe.cells))) return null;
  const onPlane = universe.boundary.kind === 'infinite';
  if (countOf(cells) <= MAX_CODED_POPULATION) {
    const unfolded = onPlane
      ? []
      : yield* new CellPool(cells, coverOf(universe)).takeClusters(UNFOLDING_REACH * rule.neighborhood.range);
    for (const shape of [pointsOf(cells), ...(unfolded.length === 1 ? unfolded : [])]) {
      const orbit = yield* orbits.find(shape, settling.period);
      if (orbit?.period === settling.period && isMoving(orbit) === isMoving(settling)) {
        return yield* apgcodeOf(orbit);
      }
    }
  }
  const box = boundsOf(cells);
  return onPlane && box && !fitsApgcode(box) ? oversizedApgcode(settling, countOf(cells)) : null;
}
