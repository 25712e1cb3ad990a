import type { Point } from '../../core/base';

/** One drag of a tool, by pointer or by keyboard. It ends with exactly one of `finish` and `cancel`. */
export interface Gesture {
  /** `point` is in CSS pixels from the canvas's top left. */
  move(cell: Point, point: Point): void;
  finish(): void;
  cancel(): void;
}

let current: Gesture | null = null;

export function beginGesture(gesture: Gesture | null): void {
  cancelGesture();
  current = gesture;
}

export function currentGesture(): Gesture | null {
  return current;
}

function end(how: 'finish' | 'cancel'): boolean {
  const ending = current;
  current = null;
  ending?.[how]();
  return ending !== null;
}

/** Both return whether there was a gesture. */
export const finishGesture = (): boolean => end('finish');
export const cancelGesture = (): boolean => end('cancel');
