/* Under History and Super a cell has a life and a mark. These change the one and leave the other. */
import { counted } from '../base';
import {
  type Cells,
  cellsByState,
  difference,
  differingCells,
  type Field,
  fieldOf,
  intersection,
  isEmpty,
  NO_CELLS,
  overlay,
  populationOf,
  union,
  within,
  without,
} from '../cells';
import { hasMarks, liveCells, type Rule } from '../rule';
import type { Universe } from './pattern';

const ALIVE = 1;
const MARKED_ALIVE = 3;
const MARKED_DEAD = 4;
const WALL = 6;
/** Where life has been: History's one, and those of Super's two colors. */
const TRAILS = [2, 10, 12];
/** What a marked cell becomes when it is given life, and when that is taken away. */
const REVIVED: Readonly<Record<number, number | undefined>> = { 4: 3, 8: 7 };
const KILLED: Readonly<Record<number, number | undefined>> = { 3: 4, 5: 4, 7: 8 };

/** Each cell that is not in state 0 takes the state that `next` gives for its own. */
export function mapStates(field: Field, next: (state: number) => number): Field {
  let mapped = field;
  for (const [state, cells] of cellsByState(field))
    if (next(state) !== state) mapped = withState(mapped, cells, next(state));
  return mapped;
}

export function withState(field: Field, cells: Cells, state: number): Field {
  return state === 0 ? without(field, cells) : overlay(field, fieldOf(cells, state));
}

function cellsIn(field: Field, states: readonly number[]): Cells {
  const byState = cellsByState(field);
  return states.reduce((found, state) => union(found, byState.get(state) ?? NO_CELLS), NO_CELLS);
}

/** Makes cells alive or dead. A mark stays, and a cell that is taken away leaves no trail. */
export function withLife(rule: Rule, field: Field, cells: Cells, alive: boolean): Field {
  const plain = withState(field, cells, Number(alive));
  if (!hasMarks(rule)) return plain;
  const next = (state: number): number =>
    state % 2 === Number(alive) ? state : ((alive ? REVIVED : KILLED)[state] ?? Number(alive));
  return overlay(plain, mapStates(within(field, cells), next));
}

/** Lays `over` on `under`. With marks, a cell that is alive in either lives, and a trail hides nothing. */
export function merge(rule: Rule, under: Field, over: Field): Field {
  const shared = hasMarks(rule) ? intersection(under.occupied, over.occupied) : NO_CELLS;
  if (isEmpty(shared)) return overlay(under, over);
  const top = within(over, shared);
  const live = union(liveCells(rule, within(under, shared)), liveCells(rule, top));
  const marked = overlay(under, without(over, cellsIn(top, [ALIVE, ...TRAILS])));
  return withLife(rule, marked, difference(live, cellsIn(top, [WALL])), true);
}

/** As `merge`, but a cell that is alive in both dies. */
export function toggle(rule: Rule, under: Field, over: Field): Field {
  const both = intersection(liveCells(rule, under), liveCells(rule, over));
  return withLife(rule, merge(rule, under, over), both, false);
}

/** Marks the live cells among `area`, or all of it if none is alive. Walls stay. */
export function withMarks(rule: Rule, field: Field, area: Cells): Field {
  const inside = within(field, area);
  const live = liveCells(rule, inside);
  if (!isEmpty(live)) return withState(field, live, MARKED_ALIVE);
  return withState(field, difference(area, cellsIn(inside, [WALL])), MARKED_DEAD);
}

export function trailsOf(field: Field): Cells {
  return cellsIn(field, TRAILS);
}

/** The cells of a pattern under `from`, as nearly as `to` can hold them. */
export function convertStates(field: Field, from: Rule, to: Rule): Field {
  if (field.planes.length === 0) return field;
  const isFile = (rule: Rule): boolean => rule.kind === 'tree' || rule.kind === 'unrunnable';
  if (hasMarks(from) && hasMarks(to))
    return mapStates(field, (state) => (state < to.states ? state : inHistory(state)));
  if (hasMarks(from) && (!isFile(to) || to.states === 2)) return fieldOf(liveCells(from, field));
  // A dying cell's number would read as a mark.
  const states = hasMarks(to) && !isFile(from) ? 2 : to.states;
  return mapStates(field, (state) => (state < states ? state : 0));
}

/** What `convertStates` would lose, as a sentence, or null. */
export function describeLostStates(
  { cells, rule }: Pick<Universe, 'rule' | 'cells'>,
  to: Rule,
): string | null {
  const lost = populationOf(differingCells(cells, convertStates(cells, rule, to)));
  if (lost === 0n) return null;
  return `${to.name} has no place for the ${hasMarks(rule) ? 'marks' : 'states'} of ${counted(lost, 'cell')}.`;
}

function inHistory(superState: number): number {
  if (superState === 7 || superState === 8) return superState === 7 ? MARKED_ALIVE : MARKED_DEAD;
  return TRAILS.includes(superState) ? TRAILS[0] : superState % 2;
}
