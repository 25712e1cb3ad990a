import { containsPoint, type Point, rectBetween } from '../../core/base';
import { habitableArea } from '../../core/rule';
import { moveSelection, select } from '../editor/editing';
import { place, previewCorner } from '../editor/pasting';
import { cursor, preview, selection, status, tool } from '../editor/state';
import { middleCell, projection, reveal } from '../editor/view';
import { draw } from './draw';
import { beginGesture, currentGesture, finishGesture } from './gesture';

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LONG_MOVE = 10;

/** The corner that stays put while Shift and the arrows stretch the selection. */
let anchor: Point | null = null;

function cursorCell(): Point {
  const { x, y } =
    previewCorner.value ??
    cursor.value ??
    (status.value ? middleCell(status.value.world.board) : { x: 0, y: 0 });
  return { x, y };
}

function moveCursor(by: Point, isSelecting: boolean): void {
  const from = cursorCell();
  const world = status.value?.world;
  const wanted = { x: from.x + by.x, y: from.y + by.y };
  const area = world && habitableArea(world, rectBetween(from, wanted));
  const leavesBoard = area && !preview.value && containsPoint(area, from) && !containsPoint(area, wanted);
  const to = leavesBoard ? from : wanted;
  anchor = isSelecting ? ((selection.value && anchor) ?? from) : null;
  cursor.value = { ...to, byKeyboard: true };
  reveal(to);
  currentGesture()?.move(to, to);
  if (anchor) select(rectBetween(anchor, to));
}

/** Does at the cursor what a click does. A line or a rectangle takes one press for each end. */
function press(): void {
  const cell = cursorCell();
  cursor.value = { ...cell, byKeyboard: true };
  if (preview.value) return void place(cell);
  if (finishGesture()) return;
  beginGesture(draw(cell));
  if (tool.value !== 'line' && tool.value !== 'rectangle') finishGesture();
}

/** Returns whether the key was the cursor's. */
export function handleCursorKey(key: string, isRepeat: boolean): boolean {
  const modifiers = key.split('+');
  const direction = DIRECTIONS[modifiers.pop() ?? ''];
  if (direction) {
    const stride = (modifiers.includes('Ctrl') ? LONG_MOVE : 1) * Math.max(1, 1 / projection.value.scale);
    const by = { x: direction.x * stride, y: direction.y * stride };
    const area = selection.value;
    if (!modifiers.includes('Alt')) moveCursor(by, modifiers.includes('Shift') && !preview.value);
    else if (area) void moveSelection(area, { x: area.x + by.x, y: area.y + by.y });
    else return false;
  } else if (key === 'Enter' && preview.value) {
    void place(cursor.value?.byKeyboard ? cursor.value : null);
  } else if (key === 'X' || (key === 'Enter' && !selection.value && cursor.value?.byKeyboard)) {
    if (!isRepeat) press();
  } else {
    return false;
  }
  return true;
}
