import { linePoints, type Point } from '../../core/base';
import { CellsBuilder, NO_CELLS, union } from '../../core/cells';
import { submitSketch } from '../editor/editing';
import { eraserSize, sketch } from '../editor/state';
import type { Gesture } from './gesture';

/** A freehand stroke with a square brush. It joins the points that it is given, leaving no gaps. */
export function stroke(start: Point, alive: boolean, brush = 1): Gesture {
  const reach = Math.floor(brush / 2);
  let cells = NO_CELLS;
  let last = start;
  const move = (cell: Point): void => {
    const builder = new CellsBuilder();
    for (const { x, y } of linePoints(last, cell)) {
      for (let row = -reach; row <= reach; row++) builder.addRun(x - reach, y + row, brush);
    }
    last = cell;
    cells = union(cells, builder.build());
    sketch.value = { cells, alive };
  };
  const cancel = (): void => {
    sketch.value = eraserSize.value = null;
  };
  eraserSize.value = brush > 1 ? brush : null;
  move(start);
  return { move, cancel, finish: () => (submitSketch(), cancel()) };
}
