import type { Point } from '../../core/base';
import { panBy } from '../editor/view';
import type { Gesture } from './gesture';

export function pan(start: Point): Gesture {
  let last = start;
  return {
    move(_cell, point): void {
      panBy(last.x - point.x, last.y - point.y);
      last = point;
    },
    finish: () => undefined,
    cancel: () => undefined,
  };
}
