import { formatCount } from '../base';
import {
  type Cells,
  difference,
  differingCells,
  exactBoundsOf,
  type Field,
  intersection,
  NO_CELLS,
  populationOf,
  sameField,
  translateField,
} from '../cells';
import { formatRuleSpec, sameBoundary, type World } from '../rule';
import type { Universe } from './pattern';

export interface Offset {
  readonly dx: bigint;
  readonly dy: bigint;
}

export interface PropertyChange {
  readonly property: 'Rule' | 'Boundary' | 'Size' | 'Generation';
  readonly before: string;
  readonly after: string;
}

/** How two patterns differ. The cells are in the later pattern's coordinates. */
export interface Comparison {
  readonly added: Cells;
  readonly removed: Cells;
  /** Cells that both patterns have, in different states. */
  readonly changed: Cells;
  readonly unchanged: Cells;
  readonly later: Pick<Universe, 'rule' | 'cells'>;
  /** With `ignoreShift`, the move that was left out. Otherwise the move, if that is the whole difference. */
  readonly shift: Offset | null;
  readonly changes: readonly PropertyChange[];
}

export function comparePatterns(
  before: Universe,
  after: Universe,
  { ignoreShift }: { readonly ignoreShift: boolean },
): Comparison {
  const shift = (ignoreShift ? closestShift : pureShift)(before.cells, after.cells);
  const earlier = ignoreShift && shift ? translateField(before.cells, shift.dx, shift.dy) : before.cells;
  const [was, is] = [earlier.occupied, after.cells.occupied];
  const both = intersection(was, is);
  const hasStates = earlier.planes.length + after.cells.planes.length > 0;
  const changed = hasStates ? intersection(both, differingCells(earlier, after.cells)) : NO_CELLS;
  return {
    added: difference(is, was),
    removed: difference(was, is),
    changed,
    unchanged: difference(both, changed),
    later: after,
    shift,
    changes: propertyChanges(before, after),
  };
}

/** The distinct moves that lay a corner of one box on the same corner of the other. */
function cornerShifts(before: Cells, after: Cells): Offset[] {
  const [from, to] = [exactBoundsOf(before), exactBoundsOf(after)];
  if (!from || !to) return [];
  const across = new Set([to.x - from.x, to.x + to.width - from.x - from.width]);
  const down = new Set([to.y - from.y, to.y + to.height - from.y - from.height]);
  return [...across].flatMap((dx) => [...down].map((dy) => ({ dx, dy })));
}

const isMove = ({ dx, dy }: Offset): boolean => dx !== 0n || dy !== 0n;

function pureShift(before: Field, after: Field): Offset | null {
  if (populationOf(before.occupied) !== populationOf(after.occupied)) return null;
  const shifts = cornerShifts(before.occupied, after.occupied);
  if (shifts.length !== 1 || !isMove(shifts[0])) return null;
  return sameField(translateField(before, shifts[0].dx, shifts[0].dy), after) ? shifts[0] : null;
}

/** Trying each corner also lines up a pattern that was moved and then added to on one or two sides. */
function closestShift(before: Field, after: Field): Offset | null {
  let best: Offset | null = null;
  let fewest = populationOf(differingCells(before, after));
  for (const shift of cornerShifts(before.occupied, after.occupied).filter(isMove)) {
    const differing = populationOf(differingCells(translateField(before, shift.dx, shift.dy), after));
    if (differing < fewest) [best, fewest] = [shift, differing];
  }
  return best;
}

function propertyChanges(before: Universe, after: Universe): PropertyChange[] {
  const differOnlyInDetail =
    before.boundary.kind === after.boundary.kind && !sameBoundary(before.boundary, after.boundary);
  const boundaryOf = (world: World): string =>
    differOnlyInDetail
      ? `${world.boundary.kind} (${formatRuleSpec(world).split(':')[1]})`
      : world.boundary.kind;
  const properties: [PropertyChange['property'], (universe: Universe) => string][] = [
    ['Rule', ({ rule }) => rule.name],
    ['Boundary', boundaryOf],
    ['Size', ({ board }) => `${formatCount(board.width)} × ${formatCount(board.height)}`],
    ['Generation', ({ generation }) => formatCount(generation)],
  ];
  return properties
    .map(([property, read]) => ({ property, before: read(before), after: read(after) }))
    .filter((change) => change.before !== change.after);
}

/** As in "3 right and 2 up". */
export function describeOffset({ dx, dy }: Offset): string {
  const along = (distance: bigint, back: string, forth: string): string[] =>
    distance === 0n
      ? []
      : [distance < 0n ? `${formatCount(-distance)} ${back}` : `${formatCount(distance)} ${forth}`];
  return [...along(dx, 'left', 'right'), ...along(dy, 'up', 'down')].join(' and ');
}
