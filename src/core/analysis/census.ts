import { isEmpty } from '../pattern/cells';
import type { Universe } from '../pattern/pattern';
import { apgcodeOf } from './apgcode';
import type { Census, CensusKind } from './census-result';
import { GroupFinder } from './group-finder';
import { paced } from './job';
import type { Job, Steps } from './job';
import { commonName } from './names';
import { shapeAt } from './orbit';
import { separate } from './separate';
import { obstacleTo } from './settling-search';
import { cellsAtOrigin } from './shape';
import type { Shape } from './shape';

/** Counts the objects of this very generation. A pattern too large to take apart is one unclassified thing. */
export function takeCensus(universe: Universe): Job<Census> {
  const finder = new GroupFinder(universe);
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
