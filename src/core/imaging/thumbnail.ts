import { escapeMarkup } from '../base';
import { type Cells, exactBoundsOf, sampleCells, translate } from '../cells';

export interface ThumbnailOptions {
  /** The side of the square picture, in pixels. */
  readonly size: number;
  /** CSS colors. Without a background it is transparent. */
  readonly color: string;
  readonly background?: string;
}

const MAX_SAMPLES_A_SIDE = 128;
/** A lone block would otherwise fill the picture. */
const MIN_CELLS_A_SIDE = 5;
const MIN_PIXELS_FOR_GAPS = 4;
const MAX_EXACT_PLACE = 2n ** 52n;

/** The pattern, centered in a square. The text stays under 150 KB however large the pattern is. */
export function thumbnailSvg(cells: Cells, { size, color, background }: ThumbnailOptions): string {
  const { samples, columns, rows } = shrink(cells);
  const side = Math.max(columns, rows, MIN_CELLS_A_SIDE) + 1;
  const [left, top] = [(columns - side) / 2, (rows - side) / 2];
  const filled = samples.map((density) => Math.sign(density));
  const hasGaps = size / side >= MIN_PIXELS_FOR_GAPS && side <= MAX_SAMPLES_A_SIDE / 2;
  const path = hasGaps ? separateSquares(filled, columns) : pathsByValue(filled, columns, 0).get(1);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${left} ${top} ${side} ${side}">`,
    background &&
      `<rect x="${left}" y="${top}" width="${side}" height="${side}" fill="${escapeMarkup(background)}"/>`,
    path && `<path fill="${escapeMarkup(color)}" d="${path}"/>`,
    '</svg>',
  ].join('');
}

function shrink(cells: Cells): { samples: Uint8Array; columns: number; rows: number } {
  const box = exactBoundsOf(cells);
  if (!box) return { samples: new Uint8Array(0), columns: 0, rows: 0 };
  const isNear = [box.x, box.y].every((place) => place > -MAX_EXACT_PLACE && place < MAX_EXACT_PLACE);
  // Only a small pattern is worth moving: a large one has samples wide enough to be placed exactly.
  const isSmall = box.width < MAX_EXACT_PLACE && box.height < MAX_EXACT_PLACE;
  if (!isNear && isSmall) return shrink(translate(cells, -box.x, -box.y));
  for (let shift = 0n; ; shift++) {
    const span = (start: bigint, length: bigint): number =>
      Number(((start + length - 1n) >> shift) - (start >> shift)) + 1;
    const [columns, rows] = [span(box.x, box.width), span(box.y, box.height)];
    if (Math.max(columns, rows) > MAX_SAMPLES_A_SIDE) continue;
    const [x, y] = [box.x, box.y].map((place) => Number((place >> shift) << shift));
    return { samples: sampleCells(cells, { x, y, columns, rows, shift: Number(shift) }), columns, rows };
  }
}

function separateSquares(filled: Uint8Array, columns: number): string {
  return Array.from(filled, (value, i) =>
    value === 0 ? '' : `M${i % columns}.05 ${Math.floor(i / columns)}.05h.9v.9h-.9z`,
  ).join('');
}

/** For each value in a grid but `blank`, SVG path data covering its places, a rectangle a horizontal run. */
export function pathsByValue(values: ArrayLike<number>, columns: number, blank: number): Map<number, string> {
  const paths = new Map<number, string>();
  for (let start = 0, y = 0; start < values.length; start += columns, y++) {
    for (let x = 0; x < columns;) {
      const value = values[start + x];
      let length = 1;
      while (x + length < columns && values[start + x + length] === value) length++;
      if (value !== blank) paths.set(value, `${paths.get(value) ?? ''}M${x} ${y}h${length}v1h-${length}z`);
      x += length;
    }
  }
  return paths;
}
