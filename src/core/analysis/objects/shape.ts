import type { Point, Rect, Steps } from '../../base';
import { type Cells, CellsBuilder } from '../../cells';

const CELLS_PER_STEP = 1024;

/** The cells of one object, small enough to list. */
export type Shape = readonly Point[];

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

export function moved(shape: Shape, dx: number, dy: number): Point[] {
  return shape.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
}

export function atOrigin(shape: Shape): Point[] {
  const { x, y } = boxOf(shape);
  return moved(shape, -x, -y);
}

/** Visits the cells of shapes in steps, since a soup is one shape of all its cells. */
export function* visitCells(shapes: Iterable<Shape>, visit: (cell: Point) => void): Steps<void> {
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
  const places = Float64Array.from(shape, ({ x, y }) => (y - box.y) * box.width + (x - box.x));
  return `${box.width}:${places.sort().join()}`;
}
