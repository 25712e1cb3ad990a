import type { Point, Rect } from '../base';
import {
  type Cells,
  cropField,
  type Field,
  mapField,
  type Transform,
  transformCells,
  transformFrame,
  translate,
} from '../cells';
import type { Clip } from './edit';

export function frameOf({ width, height }: Clip, at: Point = { x: 0, y: 0 }): Rect {
  return { x: at.x, y: at.y, width, height };
}

/** Changes a clip's cells, and each layer of their ages in the same way. */
export function mapClip(clip: Clip, change: (cells: Cells) => Cells): Clip {
  const layers = clip.aged?.layers.map(({ age, cells }) => ({ age, cells: change(cells) })) ?? [];
  return { ...clip, cells: mapField(clip.cells, change), aged: clip.aged && { ...clip.aged, layers } };
}

export function clipOf(cells: Field, area: Rect, agesOf?: (lifted: Cells) => Clip['aged']): Clip {
  const lifted = cropField(cells, area);
  const clip = {
    cells: lifted,
    width: area.width,
    height: area.height,
    aged: agesOf?.(lifted.occupied) ?? null,
  };
  return mapClip(clip, (layer) => translate(layer, -area.x, -area.y));
}

export function transformClip(clip: Clip, transform: Transform): Clip {
  const frame = frameOf(clip);
  const { width, height } = transformFrame(frame, transform);
  return { ...mapClip(clip, (cells) => transformCells(cells, frame, transform)), width, height };
}
