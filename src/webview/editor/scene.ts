import { computed, effect, signal, untracked } from '@preact/signals';
import { cellRect, containsPoint, inflate, intersectRects, type Point } from '../../core/base';
import { crop, regionOf } from '../../core/cells';
import { cssColor, mix, paintSamples, readableTextOn } from '../../core/imaging';
import { frameOf } from '../../core/pattern';
import { habitableArea, type World, wrapPoint } from '../../core/rule';
import type { Frame } from '../../core/simulation';
import { drawBoardEdge, drawGridLines } from '../canvas/board-lines';
import { windowOf } from '../canvas/camera';
import { drawNeighborCounts } from '../canvas/neighbor-counts';
import { Pen, SampleImage } from '../canvas/pen';
import { previewCorner } from './pasting';
import { appearance, settings, theme } from './settings';
import * as state from './state';
import { projection } from './view';

const image = new SampleImage();
/** Colored again only when the frame or the colors change, not when the pointer moves. */
const frameImage = computed(() => {
  const frame = state.frame.value;
  const look = appearance.value;
  if (frame)
    image.paint(frame.window, (pixels) =>
      paintSamples(frame.samples, frame.ages, frame.status.generation, look, pixels),
    );
  return { image };
});

function drawUniverse(pen: Pen, frame: Frame): void {
  const { world } = frame.status;
  const { background, alive } = appearance.value;
  const inView = regionOf(windowOf(pen.projection));
  const habitable = habitableArea(world, inView);
  if (world.boundary.kind !== 'infinite') {
    pen.fill(inView, cssColor(mix(background, [128, 128, 128], 0.12)));
  }
  pen.fill(habitable, cssColor(background));
  pen.image(frameImage.value.image, regionOf(frame.window));
  drawNeighborCounts(pen, frame, image.pixels, appearance.value, theme.value);

  const highlight = state.highlight.value;
  if (highlight?.generation === frame.status.generation) {
    pen.fill(habitable, cssColor(background, 0.7));
    pen.cells(highlight.cells, theme.value.highlight);
  }
  for (const sketch of [...state.sentSketches.value, state.sketch.value]) {
    if (sketch) pen.cells(crop(sketch.cells, habitable), sketch.alive ? alive : background);
  }
  const [lifted, selection] = [state.lifted.value, state.selection.value];
  if (lifted && selection) {
    pen.fill(lifted.from, cssColor(background, 0.8));
    pen.cells(lifted.clip.cells.occupied, alive, 1, selection);
  }
  const gridded = intersectRects(habitable, inView);
  const origin = world.boundary.kind === 'infinite' ? { x: 0, y: 0 } : world.board;
  if (gridded && settings.value.showGrid) drawGridLines(pen, gridded, origin, appearance.value);
  drawBoardEdge(pen, world, appearance.value, theme.value);
}

function drawNeighbors(pen: Pen, world: World, cell: Point): void {
  if (!containsPoint(habitableArea(world, cellRect(cell)), cell)) return;
  for (let index = 0; index < 9; index++) {
    const neighbor = wrapPoint(world, { x: cell.x + (index % 3) - 1, y: cell.y + Math.floor(index / 3) - 1 });
    if (neighbor && index !== 4) pen.outline(cellRect(neighbor), cssColor(theme.value.highlight), 2);
  }
}

function drawTools(pen: Pen, world: World): void {
  const { focus, added } = theme.value;
  const ink = cssColor(readableTextOn(appearance.value.background));
  const selection = state.selection.value;
  if (selection) {
    pen.fill(selection, cssColor(focus, 0.16));
    pen.outline(selection, ink, 1, 4);
  }
  const [preview, corner] = [state.preview.value, previewCorner.value];
  if (preview && corner) {
    const area = frameOf(preview.clip, corner);
    pen.fill(
      area,
      state.pasteMode.value === 'copy' ? cssColor(appearance.value.background, 0.8) : cssColor(added, 0.1),
    );
    pen.cells(preview.clip.cells.occupied, added, 0.85, corner);
    pen.outline(area, cssColor(added), 1, 4);
    return;
  }
  const cursor = state.cursor.value;
  if (!cursor) return;
  const reach = Math.floor((state.eraserSize.value ?? 1) / 2);
  if (state.isExplaining.value) drawNeighbors(pen, world, cursor);
  if (reach > 0 || cursor.byKeyboard || state.isExplaining.value)
    pen.outline(inflate(cellRect(cursor), reach), ink, 2);
  else if (state.mode.value === 'drawing') pen.outline(cellRect(cursor), cssColor(focus));
}

/** Repaints in the next animation frame after anything that the last picture depended on has changed. */
export function keepPainted(canvas: HTMLCanvasElement): void {
  const paints = signal(0);
  let isDue = true;
  const paint = (): void => {
    const frame = state.frame.value;
    if (!frame) return;
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('This window cannot draw on a canvas.');
    const { width, height, x, y, scale, ratio } = projection.value;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    context.fillStyle = cssColor(appearance.value.background);
    context.fillRect(0, 0, width, height);
    const pen = new Pen(context, projection.value);
    drawUniverse(pen, frame);
    drawTools(pen, frame.status.world);
    if (!canvas.dataset.view) performance.mark('life/firstFrame');
    // Says where the cells are, for whatever drives the editor from outside.
    canvas.dataset.view = [x, y, scale / ratio].join(' ');
  };
  effect(() => {
    void paints.value;
    if (isDue) paint();
    else untracked(() => requestAnimationFrame(() => ((isDue = true), paints.value++)));
    isDue = false;
  });
}
