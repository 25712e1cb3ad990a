import { computed, signal } from '@preact/signals';
import { EMPTY_RECT, enclose, inflate, type Point, type Rect } from '../../core/base';
import { boundsOf, type Cells } from '../../core/cells';
import {
  type Camera,
  fitCamera,
  panCamera,
  project,
  type Viewport,
  zoomCamera,
  zoomStep,
} from '../canvas/camera';
import { comparison } from './model';

export const viewport = signal<Viewport>({ width: 1, height: 1, ratio: 1 });

/** Null until the user moves the view: till then it fits everything, through edits and resizing. */
const chosen = signal<Camera | null>(null);

const boxOf = (layers: readonly Cells[]): Rect => layers.map(boundsOf).reduce<Rect>(enclose, EMPTY_RECT);

const everything = computed(() => {
  const shown = comparison.value;
  return boxOf(shown ? [shown.added, shown.removed, shown.unchanged] : []);
});

const camera = computed(() => chosen.value ?? fitCamera(inflate(everything.value, 1), viewport.value));

export const projection = computed(() => project(camera.value, viewport.value));

export function fitAll(): void {
  chosen.value = null;
}

export function fitChanges(): void {
  const shown = comparison.value;
  const box = boxOf(shown ? [shown.added, shown.removed] : []);
  if (box.width > 0) chosen.value = fitCamera(inflate(box, 4), viewport.value);
}

export function zoomByStep(direction: 1 | -1): void {
  zoomBy(zoomStep(camera.value, viewport.value, direction));
}

export function zoomBy(factor: number, anchor?: Point): void {
  chosen.value = zoomCamera(camera.value, viewport.value, factor, anchor);
}

export function panBy(dx: number, dy: number): void {
  chosen.value = panCamera(camera.value, viewport.value, dx, dy);
}
