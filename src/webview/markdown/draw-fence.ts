import type { Size } from '../../core/base';
import type { Field } from '../../core/cells';
import { cssColor, parseColor, stateColorsOn } from '../../core/imaging';
import { sampleStates, type World } from '../../core/rule';
import type { Framing } from './framing';

const MIN_GRID_SCALE = 6;

/** Draws in the canvas's own CSS `color`, on its CSS background, so that the theme decides both. */
export function drawFence(
  canvas: HTMLCanvasElement,
  size: Size,
  framing: Framing,
  world: World,
  cells: Field,
): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  // A narrow preview shrinks the canvas. Drawing at that size keeps the grid even.
  const ratio = (window.devicePixelRatio * canvas.clientWidth) / size.width;
  if (ratio === 0) return;
  const toDevice = (pixels: number): number => Math.round(pixels * ratio);
  canvas.width = toDevice(size.width);
  canvas.height = toDevice(size.height);
  const { color, backgroundColor } = getComputedStyle(canvas);
  context.fillStyle = context.strokeStyle = color;

  const { x, y, scale } = framing;
  const side = Math.max(1, scale);
  const [columns, rows] = [Math.ceil(size.width / side), Math.ceil(size.height / side)];
  const edge = (index: number): number => toDevice(index * side);
  const gap = scale * ratio >= MIN_GRID_SCALE ? 1 : 0;
  if (gap) {
    context.globalAlpha = 0.15;
    for (let column = 1; column < columns; column++) context.fillRect(edge(column), 0, 1, canvas.height);
    for (let row = 1; row < rows; row++) context.fillRect(0, edge(row), canvas.width, 1);
  }
  if (world.boundary.kind !== 'infinite') {
    const { board } = world;
    context.globalAlpha = 0.6;
    const [left, top] = [toDevice((board.x - x) * scale), toDevice((board.y - y) * scale)];
    context.strokeRect(left + 0.5, top + 0.5, toDevice(board.width * scale), toDevice(board.height * scale));
  }

  context.globalAlpha = 1;
  const ground = { alive: parseColor(color), background: parseColor(backgroundColor) };
  const fills = world.rule.states > 2 ? stateColorsOn(ground, world.rule).map((rgb) => cssColor(rgb)) : null;
  const shift = Math.round(Math.log2(side / scale));
  sampleStates(world.rule, cells, { x, y, columns, rows, shift }).forEach((state, i) => {
    if (state === 0) return;
    if (fills) context.fillStyle = fills[state];
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const [left, top] = [edge(column) + gap, edge(row) + gap];
    context.fillRect(left, top, Math.max(1, edge(column + 1) - left), Math.max(1, edge(row + 1) - top));
  });
}
