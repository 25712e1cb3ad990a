import type { Point, Rect, Steps } from '../../base';
import {
  type Cells,
  CellsBuilder,
  cellsFromPoints,
  type Field,
  FieldBuilder,
  fieldOf,
  pointsOf,
  stateAt,
} from '../../cells';

const CELLS_PER_STEP = 1024;

export interface Cell extends Point {
  /** Left out for state 1. */
  readonly state?: number;
}

/** The cells of one object, small enough to list. */
export type Shape = readonly Cell[];

export function shapeOf(field: Field): Shape {
  return withStates(pointsOf(field.occupied), field);
}

/** These places, in the states that the field gives them. */
export function withStates(places: readonly Point[], field: Field): Shape {
  if (field.planes.length === 0) return places;
  return places.map(({ x, y }) => {
    const state = stateAt(field, x, y);
    return state > 1 ? { x, y, state } : { x, y };
  });
}

export function fieldOfShape(shape: Shape): Field {
  if (!shape.some(({ state }) => state)) return fieldOf(cellsFromPoints(shape));
  const builder = new FieldBuilder();
  for (const { x, y, state = 1 } of shape) builder.addRun(x, y, 1, state);
  return builder.build();
}

export function boxOf(shape: Shape): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of shape) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function moved(shape: Shape, dx: number, dy: number): Cell[] {
  return shape.map(({ x, y, state }) => (state ? { x: x + dx, y: y + dy, state } : { x: x + dx, y: y + dy }));
}

export function atOrigin(shape: Shape): Cell[] {
  const { x, y } = boxOf(shape);
  return moved(shape, -x, -y);
}

/** Visits the cells of shapes in steps, since a soup is one shape of all its cells. */
export function* visitCells(shapes: Iterable<Shape>, visit: (cell: Cell) => void): Steps<void> {
  let count = 0;
  for (const shape of shapes) {
    for (let i = 0; i < shape.length; i++) {
      visit(shape[i]);
      if (++count % CELLS_PER_STEP === 0) yield;
    }
  }
}

export function* cellsAtOrigin(shape: Shape): Steps<Cells> {
  let [left, top] = [Infinity, Infinity];
  yield* visitCells([shape], ({ x, y }) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
  });
  const builder = new CellsBuilder();
  yield* visitCells([shape], ({ x, y }) => builder.add(x - left, y - top));
  return builder.build();
}

/** Equal for shapes that differ only by a shift. */
export function shapeKey(shape: Shape): string {
  const box = boxOf(shape);
  const places = Float64Array.from(
    shape,
    ({ x, y, state = 1 }) => ((state - 1) * box.height + y - box.y) * box.width + (x - box.x),
  );
  return `${box.width}x${box.height}:${places.sort().join()}`;
}
