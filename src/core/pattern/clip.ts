import type { Point, Rect, Size } from '../base';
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

/** The cells of one age. It is how colors travel with copied cells. */
export interface AgeLayer {
  readonly age: number;
  readonly cells: Cells;
}

/** A rectangle of cells lifted off a board, with its top left at (0, 0). */
export interface Clip extends Size {
  readonly cells: Field;
  /** The same cells by age, and the generation at which they had those ages. It keeps their colors. */
  readonly aged: { readonly layers: readonly AgeLayer[]; readonly generation: bigint } | null;
}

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
