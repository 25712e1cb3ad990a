import { type Point, rectBetween } from '../../core/base';
import { select } from '../editor/editing';
import type { Gesture } from './gesture';

/** Drags out a selection. A click that never leaves its cell selects nothing. */
export function marquee(start: Point): Gesture {
  let hasMoved = false;
  select(null);
  return {
    move(cell): void {
      hasMoved ||= cell.x !== start.x || cell.y !== start.y;
      if (hasMoved) select(rectBetween(start, cell));
    },
    finish: () => undefined,
    cancel: () => select(null),
  };
}
