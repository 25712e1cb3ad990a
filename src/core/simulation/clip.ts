import type { Cells } from '../pattern/cells';
import { cropField, mapField } from '../pattern/field';
import type { Field } from '../pattern/field';
import type { Point, Rect } from '../pattern/rect';
import { transformCells, transformFrame } from '../pattern/transforms';
import type { Transform } from '../pattern/transforms';
import { translate } from '../pattern/translate';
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
