import type { Rect } from '../base';
import { type Cells, forEachCell, isAlive, isEmpty, NO_CELLS } from './cells';
import { CellsBuilder } from './cells-builder';
import { crop, difference, erase, exclusiveOr, intersection, sameCells, union } from './combine';
import { translate } from './translate';

/**
 * The state of every cell, as bit planes, so that geometry and set operations are those of `Cells`.
 * A two-state pattern has no planes, and costs what its live cells do.
 */
export interface Field {
  /** Every cell that is not in state 0. */
  readonly occupied: Cells;
  /** Plane i holds bit i of state − 1. Each lies within `occupied`, and the last is never empty. */
  readonly planes: readonly Cells[];
}

/** A change to a field: the cells of `mask` take the states that `states` gives them. */
export interface FieldPatch {
  readonly mask: Cells;
  /** It lies within the mask. */
  readonly states: Field;
}

export const MAX_STATES = 256;
export const EMPTY_FIELD: Field = { occupied: NO_CELLS, planes: [] };

/** The planes must lie within `occupied`. Empty ones at the end are dropped. */
export function fieldOfPlanes(occupied: Cells, planes: readonly Cells[]): Field {
  return { occupied, planes: planes.slice(0, planes.findLastIndex((plane) => !isEmpty(plane)) + 1) };
}

/** These cells in one state, and all others in state 0. */
export function fieldOf(cells: Cells, state = 1): Field {
  if (state === 0) return EMPTY_FIELD;
  const planes = Array.from({ length: planesFor(state + 1) }, (_, bit) =>
    ((state - 1) >> bit) & 1 ? cells : NO_CELLS,
  );
  return fieldOfPlanes(cells, planes);
}

/** How many planes a rule of that many states needs. */
export function planesFor(states: number): number {
  return 32 - Math.clz32(states - 2);
}

export function planeOf(field: Field, bit: number): Cells {
  return field.planes[bit] ?? NO_CELLS;
}

/** `geometry` may move, copy and leave out cells, but must treat each alike wherever the others are. */
export function mapField(field: Field, geometry: (cells: Cells) => Cells): Field {
  return fieldOfPlanes(geometry(field.occupied), field.planes.map(geometry));
}

export const cropField = (field: Field, rect: Rect): Field => mapField(field, (cells) => crop(cells, rect));
export const eraseField = (field: Field, rect: Rect): Field => mapField(field, (cells) => erase(cells, rect));

export function translateField(field: Field, dx: number | bigint, dy: number | bigint): Field {
  return mapField(field, (cells) => translate(cells, dx, dy));
}

/** Only the cells of `mask` keep their states. */
export function within(field: Field, mask: Cells): Field {
  return mapField(field, (cells) => intersection(cells, mask));
}

/** The cells of `mask` go to state 0. */
export function without(field: Field, mask: Cells): Field {
  return mapField(field, (cells) => difference(cells, mask));
}

/** `over` wherever it is occupied, and `under` elsewhere. */
export function overlay(under: Field, over: Field): Field {
  const planes = pairsOfPlanes(under, over).map(([low, top]) => union(difference(low, over.occupied), top));
  return fieldOfPlanes(union(under.occupied, over.occupied), planes);
}

export function applyPatch(field: Field, { mask, states }: FieldPatch): Field {
  return overlay(without(field, mask), states);
}

/** The smallest patch that turns one field into the other. */
export function patchBetween(before: Field, after: Field): FieldPatch {
  const mask = differingCells(before, after);
  return { mask, states: within(after, mask) };
}

export function differingCells(a: Field, b: Field): Cells {
  return pairsOfPlanes(a, b).reduce(
    (found, [ofA, ofB]) => union(found, exclusiveOr(ofA, ofB)),
    exclusiveOr(a.occupied, b.occupied),
  );
}

export function sameField(a: Field, b: Field): boolean {
  return sameCells(a.occupied, b.occupied) && pairsOfPlanes(a, b).every(([ofA, ofB]) => sameCells(ofA, ofB));
}

function pairsOfPlanes(a: Field, b: Field): [Cells, Cells][] {
  const length = Math.max(a.planes.length, b.planes.length);
  return Array.from({ length }, (_, bit) => [planeOf(a, bit), planeOf(b, bit)]);
}

export function stateAt({ occupied, planes }: Field, x: number, y: number): number {
  if (!isAlive(occupied, x, y)) return 0;
  return planes.reduce((state, plane, bit) => state + (isAlive(plane, x, y) ? 1 << bit : 0), 1);
}

/** The cells of each state but 0 that the field has, lowest state first. */
export function cellsByState({ occupied, planes }: Field): Map<number, Cells> {
  const found = new Map<number, Cells>();
  const split = (cells: Cells, bit: number, state: number): void => {
    if (isEmpty(cells)) return;
    if (bit < 0) return void found.set(state, cells);
    split(difference(cells, planes[bit]), bit - 1, state);
    split(intersection(cells, planes[bit]), bit - 1, state + (1 << bit));
  };
  split(occupied, planes.length - 1, 1);
  return found;
}

/** Visits each occupied cell, a state at a time. */
export function forEachState(field: Field, visit: (x: number, y: number, state: number) => void): void {
  for (const [state, cells] of cellsByState(field)) forEachCell(cells, (x, y) => visit(x, y, state));
}

/** Collects cells and their states in any order, each cell at most once. Use it once, like `CellsBuilder`. */
export class FieldBuilder {
  private readonly occupied = new CellsBuilder();
  private readonly planes: CellsBuilder[] = [];

  get tileCount(): number {
    return this.occupied.tileCount;
  }

  /** Gives `length` cells rightward from (x, y) a state. */
  addRun(x: number, y: number, length: number, state: number): void {
    if (state === 0) return;
    this.occupied.addRun(x, y, length);
    for (let bits = state - 1, bit = 0; bits !== 0; bits >>= 1, bit++) {
      this.planes[bit] ??= new CellsBuilder();
      if (bits & 1) this.planes[bit].addRun(x, y, length);
    }
  }

  /** Gives state 1 to the cell (x + i, y) for each set bit i of `word`. */
  addWord(x: number, y: number, word: number): void {
    this.occupied.addWord(x, y, word);
  }

  build(): Field {
    return fieldOfPlanes(
      this.occupied.build(),
      this.planes.map((plane) => plane.build()),
    );
  }
}
