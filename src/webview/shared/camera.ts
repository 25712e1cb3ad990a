import type { Point, Rect, Size } from '../../core/base';
import type { SampleWindow } from '../../core/cells';

/** The place at the middle of the view, in cells, and the wanted CSS pixels a cell. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** A canvas's size in device pixels, and device pixels a CSS pixel. */
export interface Viewport extends Size {
  readonly ratio: number;
}

/**
 * A camera snapped to the device's pixels, which keeps edges crisp: `scale`, the device pixels a cell,
 * is a whole number or a power of a half, and (x, y) is the place at the canvas's top left.
 */
export interface Projection extends Point, Viewport {
  readonly scale: number;
}

const MAX_ZOOM = 96;
const MAX_FIT_ZOOM = 40;
const MIN_ZOOM = 2 ** -200;
const ZOOM_STEP = 1.25;

function snapScale(scale: number): number {
  // The nudge keeps a scale that is already snapped from rounding down a step.
  const nudged = scale * (1 + 1e-9);
  return nudged >= 1 ? Math.floor(nudged) : 2 ** Math.floor(Math.log2(nudged));
}

export function project(camera: Camera, viewport: Viewport): Projection {
  const scale = snapScale(camera.zoom * viewport.ratio);
  const corner = (middle: number, side: number): number => Math.round(middle * scale - side / 2) / scale;
  return { ...viewport, scale, x: corner(camera.x, viewport.width), y: corner(camera.y, viewport.height) };
}

/** A rectangle of cells in device pixels. */
export function toPixels({ x, y, scale }: Projection, rect: Rect): Rect {
  return {
    x: Math.round((rect.x - x) * scale),
    y: Math.round((rect.y - y) * scale),
    width: Math.ceil(rect.width * scale),
    height: Math.ceil(rect.height * scale),
  };
}

/** The place, in fractional cells, under a point given in CSS pixels from the canvas's top left. */
function placeAt({ x, y, scale, ratio }: Projection, point: Point): Point {
  return { x: x + (point.x * ratio) / scale, y: y + (point.y * ratio) / scale };
}

export function cellAt(projection: Projection, point: Point): Point {
  const { x, y } = placeAt(projection, point);
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** The samples that cover the view: a cell each, or a device pixel each when cells are smaller than that. */
export function windowOf({ x, y, scale, width, height }: Projection): SampleWindow {
  const shift = Math.max(0, -Math.round(Math.log2(scale)));
  const side = 2 ** shift;
  return {
    x: Math.floor(x / side) * side,
    y: Math.floor(y / side) * side,
    columns: Math.ceil(width / (scale * side)) + 1,
    rows: Math.ceil(height / (scale * side)) + 1,
    shift,
  };
}

/** Shows all of `rect`, leaving `margin` CSS pixels free at the top and bottom and a little at the sides. */
export function fitCamera(rect: Rect, { width, height, ratio }: Viewport, margin = 16): Camera {
  const room = (side: number, free: number): number => Math.max(side / ratio - 2 * free, side / ratio / 2, 1);
  const zoom = Math.min(
    MAX_FIT_ZOOM,
    room(width, 8) / Math.max(1, rect.width),
    room(height, margin) / Math.max(1, rect.height),
  );
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2, zoom: snapScale(zoom * ratio) / ratio };
}

/**
 * A small area with room to build on every side. The room runs out at 72×40, which an ordinary editor
 * still shows large enough for neighbor counts.
 */
export function withRoom(area: Rect): Rect {
  const roomy = (side: number, least: number, most: number): number =>
    Math.max(side, least, Math.min(side + 16, most));
  const [width, height] = [roomy(area.width, 40, 72), roomy(area.height, 28, 40)];
  return { x: area.x - (width - area.width) / 2, y: area.y - (height - area.height) / 2, width, height };
}

/** Zooms, keeping what is under `anchor` (CSS pixels; the middle by default) where it is. */
export function zoomCamera(camera: Camera, viewport: Viewport, factor: number, anchor?: Point): Camera {
  const zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, camera.zoom * factor));
  if (!anchor) return { ...camera, zoom };
  const place = placeAt(project(camera, viewport), anchor);
  const scale = snapScale(zoom * viewport.ratio);
  return {
    x: place.x + (viewport.width / 2 - anchor.x * viewport.ratio) / scale,
    y: place.y + (viewport.height / 2 - anchor.y * viewport.ratio) / scale,
    zoom,
  };
}

/** The least zoom factor, of at least one comfortable step, that visibly changes the picture. */
export function zoomStep(camera: Camera, viewport: Viewport, direction: 1 | -1): number {
  const { scale } = project(camera, viewport);
  const larger = scale < 1 ? scale * 2 : Math.ceil(scale * ZOOM_STEP);
  const next = direction > 0 ? larger : snapScale(scale / ZOOM_STEP);
  return next / (camera.zoom * viewport.ratio);
}

/** Moves the view by CSS pixels. */
export function panCamera(camera: Camera, viewport: Viewport, dx: number, dy: number): Camera {
  const cellsPerPixel = viewport.ratio / project(camera, viewport).scale;
  return { ...camera, x: camera.x + dx * cellsPerPixel, y: camera.y + dy * cellsPerPixel };
}

/** The cells that are wholly in view. */
export function visibleCells({ x, y, scale, width, height }: Projection): Rect {
  const [left, top] = [Math.ceil(x), Math.ceil(y)];
  return {
    x: left,
    y: top,
    width: Math.max(1, Math.floor(x + width / scale) - left),
    height: Math.max(1, Math.floor(y + height / scale) - top),
  };
}
