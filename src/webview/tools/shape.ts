import { linePoints, outlinePoints, type Point, rectBetween } from '../../core/base';
import { cellsFromPoints } from '../../core/cells';
import { submitSketch } from '../editor/editing';
import { sketch } from '../editor/state';
import type { Gesture } from './gesture';

/** A line or a rectangle's outline, stretched from where the drag began. */
export function shape(start: Point, kind: 'line' | 'rectangle'): Gesture {
  const move = (cell: Point): void => {
    const points = kind === 'line' ? linePoints(start, cell) : outlinePoints(rectBetween(start, cell));
    sketch.value = { cells: cellsFromPoints(points), alive: true };
  };
  move(start);
  return { move, finish: submitSketch, cancel: () => (sketch.value = null) };
}
