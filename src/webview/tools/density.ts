import type { Point } from '../../core/base';
import { seedFromTime } from '../../core/pattern';
import { submit } from '../editor/editing';
import { simulation } from '../editor/simulation';
import { densityReadout } from '../editor/state';
import { viewport } from '../editor/view';

const READOUT_MS = 5000;
/** A pause this long, or letting go of the modifier, ends the gesture and so the undo step. */
const GESTURE_PAUSE_MS = 1000;

let gestureTimer: ReturnType<typeof setTimeout> | undefined;
let readoutTimer: ReturnType<typeof setTimeout> | undefined;

export function finishDensityGesture(): void {
  if (gestureTimer === undefined) return;
  clearTimeout(gestureTimer);
  gestureTimer = undefined;
  void simulation().finishGesture();
}

export function changeDensity(notches: number, point: Point): Promise<boolean> {
  densityReadout.value = point;
  clearTimeout(readoutTimer);
  readoutTimer = setTimeout(() => (densityReadout.value = null), READOUT_MS + 500);
  clearTimeout(gestureTimer);
  gestureTimer = setTimeout(finishDensityGesture, GESTURE_PAUSE_MS);
  return submit({ kind: 'density', notches, seed: seedFromTime() });
}

export async function changeDensityOnce(notches: number): Promise<void> {
  const { width, height, ratio } = viewport.value;
  await changeDensity(notches, { x: width / ratio / 2, y: height / ratio / 2 });
  finishDensityGesture();
}
