import { type Job, paced, type Steps } from '../../base';
import { type Cells, isEmpty } from '../../cells';
import type { Universe } from '../../pattern';
import { apgcodeOf, cellsAtOrigin, commonName, separate, type Shape, shapeAt } from '../objects';
import { obstacleTo } from '../settling';
import { GroupFinder } from './group-finder';

/** Counts the objects of this very generation. A pattern too large to take apart is one unclassified thing. */
export function takeCensus(universe: Universe, memoryBytes?: number): Job<Census> {
  const finder = new GroupFinder(universe, memoryBytes);
  return paced(censusSteps(universe, finder), () => finder.progress);
}

function* censusSteps(universe: Universe, finder: GroupFinder): Steps<Census> {
  const { cells, generation, rule } = universe;
  if (isEmpty(cells.occupied)) return { generation, kinds: [] };
  if (obstacleTo(universe)) {
    return {
      generation,
      kinds: [{ apgcode: null, name: null, count: 1, example: cells.occupied, cells: cells.occupied }],
    };
  }
  const shapesByCode = new Map<string | null, Shape[]>();
  const file = (apgcode: string | null, shape: Shape): void => {
    const shapes = shapesByCode.get(apgcode) ?? [];
    shapesByCode.set(apgcode, shapes);
    shapes.push(shape);
  };
  for (const { shape, orbit } of yield* finder.find()) {
    if (!orbit) file(null, shape);
    else
      for (const object of yield* separate(orbit, finder.orbits))
        file(yield* apgcodeOf(object), shapeAt(object, 0));
    yield;
  }
  const kinds: CensusKind[] = [];
  for (const [apgcode, shapes] of shapesByCode) {
    const name = apgcode && commonName(rule, apgcode);
    const example = yield* cellsAtOrigin(shapes[0]);
    kinds.push({ apgcode, name, count: shapes.length, example, cells: yield* finder.inPlace(shapes) });
    yield;
  }
  return { generation, kinds: kinds.sort(byCount) };
}

function byCount(a: CensusKind, b: CensusKind): number {
  if (a.apgcode === null || b.apgcode === null) return a.apgcode === null ? 1 : -1;
  return b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1);
}

export interface CensusKind {
  /** Null for whatever could not be classified, which is listed last, as one kind. */
  readonly apgcode: string | null;
  readonly name: string | null;
  readonly count: number;
  /** One of them, with its top left at the origin. */
  readonly example: Cells;
  /** All of them, in place. */
  readonly cells: Cells;
}

export interface Census {
  readonly generation: bigint;
  /** Most numerous first. Every live cell belongs to exactly one kind. */
  readonly kinds: readonly CensusKind[];
}
