import { middleOf } from '../../../core/base';
import { type Cells, sampleCells } from '../../../core/cells';
import { cssColor, type Rgb } from '../../../core/imaging';
import { type Pen, toPixels, windowOf } from '../../shared';
import type { Overlay } from './overlays';

const TRACE_OPACITY = 0.16;
/** In CSS pixels. Around smaller cells a line would be all there is to see, so they are filled. */
const LEAST_OUTLINED_CELL = 4;

export const outcomeTrace: Overlay = ({ pen, theme }, { workbench }) => {
  const outcome = workbench.outcome.value;
  if (outcome && outcome !== 'working' && 'trace' in outcome)
    pen.cells(outcome.trace, theme.highlight, TRACE_OPACITY);
};

export const outcomeRemains: Overlay = ({ pen, theme }, { workbench }) => {
  const outcome = workbench.outcome.value;
  if (!outcome || outcome === 'working' || !('left' in outcome) || !outcome.left) return;
  const { scale, ratio } = pen.projection;
  if (scale < LEAST_OUTLINED_CELL * ratio) pen.cells(outcome.left.occupied, theme.highlight, 0.8);
  else outlineCells(pen, outcome.left.occupied, theme.highlight);
};

/** A line wherever one of the cells meets a cell that is not one. */
function outlineCells({ context, projection, hairline }: Pen, cells: Cells, color: Rgb): void {
  const window = windowOf(projection);
  const { columns } = window;
  const samples = sampleCells(cells, window);
  const weight = hairline * (projection.scale >= 12 * projection.ratio ? 2 : 1);
  context.fillStyle = cssColor(color);
  samples.forEach((sample, i) => {
    if (sample === 0) return;
    const column = i % columns;
    const cell = { x: window.x + column, y: window.y + Math.floor(i / columns), width: 1, height: 1 };
    const { x, y, width, height } = toPixels(projection, cell);
    if (!samples[i - columns]) context.fillRect(x, y, width, weight);
    if (!samples[i + columns]) context.fillRect(x, y + height - weight, width, weight);
    if (column === 0 || !samples[i - 1]) context.fillRect(x, y, weight, height);
    if (column === columns - 1 || !samples[i + 1]) context.fillRect(x + width - weight, y, weight, height);
  });
}

/** Solid ahead of the ship, and dotted where it came from. */
export const shipPath: Overlay = (
  { pen: { context, projection, hairline }, theme, inView },
  { workbench },
) => {
  if (!workbench.ship.value) return;
  const { course, corner } = workbench.ship.value;
  const { dx, dy, through } = course;
  const [x, y] = [corner.x + through.x + 0.5, corner.y + through.y + 0.5];
  // Only the stretch beside the view is drawn, in periods from the ship, since huge coordinates draw badly.
  const middle = middleOf(inView);
  const abreast = ((middle.x - x) * dx + (middle.y - y) * dy) / (dx * dx + dy * dy);
  const half = (inView.width + inView.height) / Math.hypot(dx, dy);
  const stroke = (from: number, to: number, opacity: number, dashes: number[]): void => {
    if (from >= to) return;
    context.beginPath();
    for (const periods of [from, to])
      context.lineTo(
        (x + periods * dx - projection.x) * projection.scale,
        (y + periods * dy - projection.y) * projection.scale,
      );
    context.strokeStyle = cssColor(theme.foreground, opacity);
    context.lineWidth = hairline;
    context.setLineDash(dashes);
    context.stroke();
  };
  stroke(abreast - half, Math.min(0, abreast + half), 0.4, [2 * hairline, 4 * hairline]);
  stroke(Math.max(0, abreast - half), abreast + half, 0.55, []);
};

export const placementArea: Overlay = ({ pen, theme }, { placements }) => {
  if (placements.area.value) pen.outline(placements.area.value, cssColor(theme.added, 0.6), 1, 2);
};
