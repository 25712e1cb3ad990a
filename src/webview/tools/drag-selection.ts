import type { Point, Rect } from '../../core/base';
import { moveSelection } from '../editor/editing';
import { refreshFrame } from '../editor/frames';
import { simulation } from '../editor/simulation';
import { lifted, selection } from '../editor/state';
import type { Gesture } from './gesture';

/** Carries the selected cells to a new place. `clicked` runs instead if they are never moved. */
export function dragSelection(start: Point, area: Rect, clicked: () => void): Gesture {
  let to: Point | null = null;
  let isOver = false;
  const lift = async (): Promise<void> => {
    const clip = await simulation().copy(area);
    if (!isOver) lifted.value = { clip, from: area };
  };
  const putDown = async (place: Point): Promise<void> => {
    await moveSelection(area, place)
      .then(refreshFrame)
      .finally(() => (lifted.value = null));
  };
  return {
    move(cell): void {
      if (!to && cell.x === start.x && cell.y === start.y) return;
      if (!to) void lift();
      to = { x: area.x + cell.x - start.x, y: area.y + cell.y - start.y };
      selection.value = { ...area, ...to };
    },
    finish(): void {
      isOver = true;
      if (to) void putDown(to);
      else clicked();
    },
    cancel(): void {
      isOver = true;
      lifted.value = null;
      selection.value = area;
    },
  };
}
