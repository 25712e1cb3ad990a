import type { Point } from '../../core/base';
import { isAlive } from '../../core/cells';
import { say } from '../editor/message';
import { frame, sentSketches, tool } from '../editor/state';
import { projection } from '../editor/view';
import { finishGesture, type Gesture } from './gesture';
import { shape } from './shape';
import { stroke } from './stroke';

/** Further out than this, one movement of the pointer would cross thousands of unseen cells. */
const MIN_DRAWING_SCALE = 1 / 16;

function isCloseEnoughToDraw(): boolean {
  const isClose = projection.value.scale >= MIN_DRAWING_SCALE;
  if (!isClose) say('Zoom in to draw.');
  return isClose;
}

/** Draws only while the view is close enough, which can change in mid-drag. */
export function whileClose(begin: () => Gesture): Gesture | null {
  if (!isCloseEnoughToDraw()) return null;
  const gesture = begin();
  return {
    ...gesture,
    move: (cell, point) => (isCloseEnoughToDraw() ? gesture.move(cell, point) : finishGesture()),
  };
}

/** Begins whatever the current tool draws. The pencil paints on with the first cell's new state. */
export function draw(cell: Point): Gesture | null {
  return whileClose(() =>
    tool.value === 'line' || tool.value === 'rectangle'
      ? shape(cell, tool.value)
      : stroke(cell, tool.value !== 'eraser' && !looksAlive(cell)),
  );
}

/** Whether the user sees the cell alive, counting strokes that no frame shows yet. */
function looksAlive({ x, y }: Point): boolean {
  const sketched = sentSketches.value.findLast(({ cells }) => isAlive(cells, x, y));
  if (sketched || !frame.value) return sketched?.alive ?? false;
  const { window, samples } = frame.value;
  const [column, row] = [x - window.x, y - window.y];
  const isInFrame =
    window.shift === 0 && column >= 0 && column < window.columns && row >= 0 && row < window.rows;
  return isInFrame && samples[row * window.columns + column] > 0;
}
