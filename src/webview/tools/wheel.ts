import { settings } from '../editor/settings';
import { status } from '../editor/state';
import { panBy, zoomBy, zoomOneStep } from '../editor/view';
import { changeDensity, finishDensityGesture } from './density';
import { hasCommandKey, isNotch, notchCounter } from './modifiers';
import { pointAt, pointOf } from './pointer';

const LINE_PIXELS = 40;
const PINCH_RATE = 0.01;

export function listenForWheel(canvas: HTMLCanvasElement): void {
  // A pinch arrives as a wheel event that claims Ctrl, so the real key is followed separately.
  let isCtrlDown = false;
  const notchesOf = notchCounter();
  for (const type of ['keydown', 'keyup', 'pointermove'] as const) {
    document.addEventListener(type, (event) => (isCtrlDown = event.ctrlKey), true);
  }
  document.addEventListener('keyup', finishDensityGesture, true);
  window.addEventListener('blur', () => ((isCtrlDown = false), finishDensityGesture()));

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (!status.value) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    const point = pointOf(event, canvas);
    const isPinch = event.ctrlKey && !isCtrlDown;
    const ctrlZooms = settings.value.ctrlWheel === 'zoom';
    const isCtrl = event.ctrlKey || hasCommandKey(event);
    if (isPinch || (ctrlZooms ? isCtrl : event.altKey)) {
      if (isNotch(dy)) zoomOneStep(dy < 0 ? 1 : -1, point);
      else zoomBy(Math.exp(-dy * PINCH_RATE), point);
    } else if (isCtrl || event.altKey) {
      const notches = notchesOf(dy || dx);
      if (notches !== 0) void changeDensity(notches, point);
    } else if (event.shiftKey) {
      panBy(dx || dy, 0);
    } else {
      panBy(dx, dy);
    }
    pointAt(point);
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}
