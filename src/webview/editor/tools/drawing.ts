import { linePoints, outlinePoints, type Point, rectBetween } from '../../../core/base';
import { CellsBuilder, cellsFromPoints, isAlive, NO_CELLS, union } from '../../../core/cells';
import type { Editor, Gesture } from '../model';
import type { Tool } from './tool';

/** Further out than this, one movement of the pointer would cross thousands of unseen cells. */
const MIN_DRAWING_SCALE = 1 / 16;
const RIGHT_DRAG_BRUSH = 5;
/** A hand that clicks moves the pointer this many pixels without meaning to. */
const CLICK_SLOP = 4;

/** Paints on with the first cell's new state. */
export const PENCIL: Tool = {
  mode: 'drawing',
  begin: (editor, cell) => whileClose(editor, () => stroke(editor, cell, !looksAlive(editor, cell))),
};

export const ERASER: Tool = {
  mode: 'drawing',
  hint: 'eraser',
  begin: (editor, cell) => whileClose(editor, () => stroke(editor, cell, false)),
};

export const LINE = shapeTool('line', linePoints);
export const RECTANGLE = shapeTool('rectangle', (from, to) => outlinePoints(rectBetween(from, to)));

/** Erases once the pointer moves. If it never does, it was a click for the context menu. */
export function rightDrag(editor: Editor, startCell: Point, start: Point, clicked: () => void): Gesture {
  let isDrag = false;
  let erasing: Gesture | null = null;
  return {
    move(cell, point): void {
      if (!isDrag && Math.hypot(point.x - start.x, point.y - start.y) > CLICK_SLOP) {
        isDrag = true;
        erasing = whileClose(editor, () => stroke(editor, startCell, false, RIGHT_DRAG_BRUSH));
      }
      erasing?.move(cell, point);
    },
    finish: () => (isDrag ? erasing?.finish() : clicked()),
    cancel: () => erasing?.cancel(),
  };
}

/** A shape that is stretched from where the drag began. */
function shapeTool(hint: string, pointsBetween: (from: Point, to: Point) => Iterable<Point>): Tool {
  const begin = (editor: Editor, start: Point): Gesture =>
    sketching(editor, start, (cell) =>
      editor.sketches.draw({ cells: cellsFromPoints(pointsBetween(start, cell)), alive: true }),
    );
  return {
    mode: 'drawing',
    hint,
    isStretched: true,
    begin: (editor, cell) => whileClose(editor, () => begin(editor, cell)),
  };
}

/** A freehand stroke with a square brush. It joins the points that it is given, leaving no gaps. */
function stroke(editor: Editor, start: Point, alive: boolean, brush = 1): Gesture {
  const reach = Math.floor(brush / 2);
  let cells = NO_CELLS;
  let last = start;
  return sketching(editor, start, (cell) => {
    const builder = new CellsBuilder();
    for (const { x, y } of linePoints(last, cell)) {
      for (let row = -reach; row <= reach; row++) builder.addRun(x - reach, y + row, brush);
    }
    last = cell;
    cells = union(cells, builder.build());
    editor.sketches.draw({ cells, alive }, brush);
  });
}

function sketching({ editing, sketches }: Editor, start: Point, move: (cell: Point) => void): Gesture {
  move(start);
  return { move, finish: () => editing.submitSketch(), cancel: () => sketches.draw(null) };
}

/** Draws only while the view is close enough, which can change in mid-drag. */
function whileClose({ messages, tools, view }: Editor, begin: () => Gesture): Gesture | null {
  const isCloseEnough = (): boolean => {
    const isClose = view.projection.value.scale >= MIN_DRAWING_SCALE;
    if (!isClose) messages.say('Zoom in to draw.');
    return isClose;
  };
  if (!isCloseEnough()) return null;
  const gesture = begin();
  return {
    ...gesture,
    move: (cell, point) => (isCloseEnough() ? gesture.move(cell, point) : tools.finish()),
  };
}

/** Whether the user sees the cell alive, counting strokes that no frame shows yet. */
function looksAlive({ screen: { frame }, sketches }: Editor, { x, y }: Point): boolean {
  const sketched = sketches.sent.value.findLast(({ cells }) => isAlive(cells, x, y));
  if (sketched || !frame.value) return sketched?.alive ?? false;
  const { window, samples } = frame.value;
  const [column, row] = [x - window.x, y - window.y];
  const isInFrame =
    window.shift === 0 && column >= 0 && column < window.columns && row >= 0 && row < window.rows;
  return isInFrame && samples[row * window.columns + column] > 0;
}
