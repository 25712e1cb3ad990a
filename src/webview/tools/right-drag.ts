import type { Point } from '../../core/base';
import { whileClose } from './draw';
import type { Gesture } from './gesture';
import { stroke } from './stroke';

const BRUSH = 5;
/** A hand that clicks moves the pointer this many pixels without meaning to. */
const CLICK_SLOP = 4;

/** Erases once the pointer moves. If it never does, it was a click for the context menu. */
export function rightDrag(startCell: Point, start: Point, clicked: () => void): Gesture {
  let isDrag = false;
  let erasing: Gesture | null = null;
  return {
    move(cell, point): void {
      if (!isDrag && Math.hypot(point.x - start.x, point.y - start.y) > CLICK_SLOP) {
        isDrag = true;
        erasing = whileClose(() => stroke(startCell, false, BRUSH));
      }
      erasing?.move(cell, point);
    },
    finish: () => (isDrag ? erasing?.finish() : clicked()),
    cancel: () => erasing?.cancel(),
  };
}
