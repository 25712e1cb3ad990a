import { containsPoint, type Point } from '../../core/base';
import { cellAt } from '../canvas/camera';
import { place } from '../editor/pasting';
import { cursor, isSelectKeyHeld, preview, selection, status, tool } from '../editor/state';
import { projection } from '../editor/view';
import { dragSelection } from './drag-selection';
import { draw } from './draw';
import { beginGesture, cancelGesture, currentGesture, finishGesture, type Gesture } from './gesture';
import { marquee } from './marquee';
import { hasCommandKey, IS_MAC } from './modifiers';
import { pan } from './pan';
import { rightDrag } from './right-drag';

const MIDDLE = 1;
const RIGHT = 2;

export function pointOf(event: MouseEvent, canvas: HTMLElement): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Puts the cursor on the cell under the point, and returns that cell. */
export function pointAt(point: Point): Point {
  const cell = cellAt(projection.value, point);
  const now = cursor.value;
  if (!now || now.byKeyboard || now.x !== cell.x || now.y !== cell.y)
    cursor.value = { ...cell, byKeyboard: false };
  return cell;
}

function gestureFor(event: PointerEvent, canvas: HTMLElement): Gesture | null {
  const point = pointOf(event, canvas);
  const cell = pointAt(point);
  const { clientX, clientY, button } = event;
  const openMenu = (): void =>
    void canvas.dispatchEvent(
      new MouseEvent('contextmenu', { bubbles: true, cancelable: true, clientX, clientY }),
    );
  if (button === RIGHT) return rightDrag(cell, point, openMenu);
  if (button === MIDDLE) return pan(point);
  if (button !== 0 || (IS_MAC && event.ctrlKey)) return null;
  if (preview.value) return (void place(cell, event.shiftKey), null);
  if (hasCommandKey(event) || event.shiftKey) return marquee(cell);
  if (tool.value === 'pan') return pan(point);
  const area = selection.value;
  if (area && containsPoint(area, cell)) {
    return dragSelection(cell, area, () => (tool.value === 'select' ? undefined : draw(cell)?.finish()));
  }
  selection.value = null;
  return tool.value === 'select' ? marquee(cell) : draw(cell);
}

export function listenForPointer(canvas: HTMLCanvasElement): void {
  let dragging: number | null = null;
  const release =
    (end: () => unknown) =>
    (event: PointerEvent): void => {
      if (event.pointerId !== dragging) return;
      dragging = null;
      end();
    };
  canvas.addEventListener('pointerdown', (event) => {
    if (!status.value || dragging !== null) return;
    dragging = event.pointerId;
    canvas.setPointerCapture(event.pointerId);
    cancelGesture();
    beginGesture(gestureFor(event, canvas));
  });
  canvas.addEventListener('pointermove', (event) => {
    isSelectKeyHeld.value = hasCommandKey(event);
    if (dragging === null) return void pointAt(pointOf(event, canvas));
    if (event.pointerId !== dragging) return;
    const point = pointOf(event, canvas);
    const cell = pointAt(point);
    currentGesture()?.move(cell, point);
  });
  canvas.addEventListener('pointerup', release(finishGesture));
  canvas.addEventListener('lostpointercapture', release(finishGesture));
  canvas.addEventListener('pointercancel', release(cancelGesture));
  canvas.addEventListener('pointerleave', () => !cursor.value?.byKeyboard && (cursor.value = null));
  // Linux opens the menu as the button goes down, before a drag can be told from a click.
  canvas.addEventListener('contextmenu', (event) => event.button === RIGHT && event.preventDefault());
  // The middle button would start scrolling, or paste.
  for (const type of ['mousedown', 'mouseup'] as const) {
    canvas.addEventListener(type, (event) => event.button === MIDDLE && event.preventDefault());
  }
  for (const type of ['keydown', 'keyup'] as const) {
    document.addEventListener(type, (event) => (isSelectKeyHeld.value = hasCommandKey(event)), true);
  }
  window.addEventListener('blur', () => (isSelectKeyHeld.value = false));
}
