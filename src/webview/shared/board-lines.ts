import { modulo, type Point, type Rect } from '../../core/base';
import { type Appearance, cssColor, mix, readableTextOn, type Rgb } from '../../core/imaging';
import type { World } from '../../core/rule';
import { toPixels } from './camera';
import type { Pen } from './pen';
import type { Theme } from './theme';

const HEAVY_EVERY = 10;
/** CSS pixels a cell below which lines would hide the cells. */
const MIN_CELL_FOR_LINES = 5;
const MIN_CELL_FOR_HEAVY_LINES = 3;
const CELL_FOR_FULL_LINES = 10;
/** The length of a corner mark's arms, in CSS pixels. */
const CORNER_MARK = 8;

/** Grid lines over `area`, which is in view. Every tenth from `origin` is heavier. */
export function drawGridLines(pen: Pen, area: Rect, origin: Point, { grid, background }: Appearance): void {
  const cellSize = pen.projection.scale / pen.projection.ratio;
  // Close lines are paler, so that the grid as a whole never outweighs the cells.
  const strength = Math.min(1, cellSize / CELL_FOR_FULL_LINES);
  const paled = (color: Rgb): string => cssColor(mix(background, color, strength));
  if (cellSize >= MIN_CELL_FOR_LINES) drawLines(pen, area, origin, 1, paled(grid));
  if (cellSize >= MIN_CELL_FOR_HEAVY_LINES) {
    drawLines(pen, area, origin, HEAVY_EVERY, paled(mix(grid, readableTextOn(background), 0.11)));
  }
}

function drawLines(pen: Pen, area: Rect, origin: Point, spacing: number, color: string): void {
  const { context, projection, hairline } = pen;
  const box = pen.pixelsOf(area);
  if (!box) return;
  const each = (axis: 'x' | 'y', length: number, draw: (pixel: number) => void): void => {
    const first = modulo(origin[axis] - area[axis], spacing);
    for (let offset = first; offset < length; offset += spacing) {
      draw(Math.round((area[axis] - projection[axis] + offset) * projection.scale));
    }
  };
  context.fillStyle = color;
  each('x', area.width, (x) => context.fillRect(x, box.y, hairline, box.height));
  each('y', area.height, (y) => context.fillRect(box.x, y, box.width, hairline));
}

function drawCornerMarks({ context, projection, hairline }: Pen, area: Rect, color: string): void {
  const { x, y, width, height } = toPixels(projection, area);
  const arm = Math.round(Math.min(CORNER_MARK * hairline, width / 4, height / 4));
  context.fillStyle = color;
  for (const [left, across] of [
    [x, arm],
    [x + width + hairline, -arm],
  ]) {
    for (const [top, down] of [
      [y, arm],
      [y + height + hairline, -arm],
    ]) {
      context.fillRect(left, top, across, Math.sign(down) * hairline);
      context.fillRect(left, top, Math.sign(across) * hairline, down);
    }
  }
}

/** A wall is solid, edges that join are dashed, and a board that confines nothing has only its corners marked. */
export function drawBoardEdge(
  pen: Pen,
  { board, boundary }: World,
  { background }: Appearance,
  theme: Theme,
): void {
  const ink = (strength: number): string => cssColor(mix(background, readableTextOn(background), strength));
  if (boundary.kind === 'infinite') drawCornerMarks(pen, board, ink(theme.highContrast ? 0.7 : 0.4));
  else if (boundary.kind === 'finite') pen.outline(board, ink(0.65), 2);
  else pen.outline(board, ink(0.65), 2, 6);
}
