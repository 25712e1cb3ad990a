import { batch, computed, signal } from '@preact/signals';
import {
  areaOf,
  containsPoint,
  containsRect,
  EMPTY_RECT,
  enclose,
  inflate,
  intersectRects,
  middleOf,
  type Point,
  type Rect,
} from '../../core/base';
import type { World } from '../../core/rule';
import {
  type Camera,
  fitCamera,
  panCamera,
  project,
  toPixels,
  type Viewport,
  visibleCells,
  withRoom,
  zoomCamera,
  zoomStep,
} from '../canvas/camera';

/** CSS pixels that keep a fitted pattern clear of the HUD. */
const OVERLAY_MARGIN = 48;
/** A fitted area that has shrunk by this much is fitted again. */
const REFIT_RATIO = 9;

export const viewport = signal<Viewport>({ width: 1, height: 1, ratio: 1 });
export const isAutoFit = signal(false);
/** Until the user pans or zooms, the view keeps showing this area as the editor is resized. */
const fitted = signal<Rect>(EMPTY_RECT);
const steered = signal<Camera | null>(null);

const camera = computed(() => steered.value ?? fitCamera(fitted.value, viewport.value, OVERLAY_MARGIN));
export const projection = computed(() => project(camera.value, viewport.value));

function steer(next: Camera): void {
  batch(() => {
    isAutoFit.value = false;
    steered.value = next;
  });
}

export function fitTo(area: Rect): void {
  batch(() => {
    fitted.value = area;
    steered.value = null;
  });
}

/** The board and the live cells, or just the cells once they have all left the board. */
export function fitPattern({ board }: World, live: Rect | null): void {
  fitTo(live && !intersectRects(board, live) ? inflate(live, 4) : enclose(board, live));
}

/** Fits a board that the view no longer suits, but leaves the view alone for small changes such as undo. */
export function suitBoard({ board, boundary }: World, mayLeaveSteered = false): void {
  const inView = visibleCells(projection.peek());
  const suits = steered.peek()
    ? !mayLeaveSteered || intersectRects(inView, board) !== null
    : containsRect(inView, board) &&
      areaOf(fitted.peek()) > 0 &&
      areaOf(fitted.peek()) < REFIT_RATIO * Math.max(400, areaOf(board));
  if (!suits) fitTo(boundary.kind === 'infinite' ? withRoom(board) : board);
}

/** Refits only when the cells leave the area or shrink well inside it, so that the picture does not jitter. */
export function follow(live: Rect): void {
  const roomy = inflate(live, Math.max(4, Math.ceil(Math.max(live.width, live.height) / 8)));
  const area = fitted.peek();
  if (steered.peek() || !containsRect(area, live) || areaOf(area) > 3 * areaOf(roomy)) fitTo(roomy);
}

export function panBy(dx: number, dy: number): void {
  steer(panCamera(camera.value, viewport.value, dx, dy));
}

export function zoomBy(factor: number, anchor?: Point): void {
  steer(zoomCamera(camera.value, viewport.value, factor, anchor));
}

export function zoomOneStep(direction: 1 | -1, anchor?: Point): void {
  zoomBy(zoomStep(camera.value, viewport.value, direction), anchor);
}

export function reveal(cell: Point): void {
  const inView = visibleCells(projection.value);
  if (containsPoint(inView, cell)) return;
  const beyond = (at: number, start: number, size: number): number =>
    at < start ? at - start : Math.max(0, at - (start + size - 1));
  const { x, y, zoom } = camera.value;
  steer({
    x: x + beyond(cell.x, inView.x, inView.width),
    y: y + beyond(cell.y, inView.y, inView.height),
    zoom,
  });
}

/** The middle of the board if that is in view, or else of the view. */
export function middleCell(board: Rect): Point {
  const inView = visibleCells(projection.value);
  return middleOf(containsPoint(inView, middleOf(board)) ? board : inView);
}

/** Where cells are, in CSS pixels from the canvas's top left. */
export function onScreen(area: Rect): Rect {
  const { x, y, width, height } = toPixels(projection.value, area);
  const { ratio } = viewport.value;
  return { x: x / ratio, y: y / ratio, width: width / ratio, height: height / ratio };
}
