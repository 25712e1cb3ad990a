import { escapeMarkup, type Rect } from '../base';
import { type Cells, exactBoundsOf, fieldOf, translateField } from '../cells';
import type { Universe } from '../pattern';
import { LIFE, type Rule, sampleStates } from '../rule';
import { readableTextOn } from './cell-color';
import { cssColor, mix, parseColor } from './color';
import { stateColorsOn } from './state-colors';

export interface ThumbnailOptions {
  /** The side of the square picture, in pixels. */
  readonly size: number;
  /** CSS colors. Without a background it is transparent. */
  readonly color: string;
  readonly background?: string;
  /** The area to show, in place of the live cells' box. */
  readonly frame?: Rect;
}

const MAX_SAMPLES_A_SIDE = 128;
/** A lone block would otherwise fill the picture. */
const MIN_CELLS_A_SIDE = 5;
const MIN_PIXELS_FOR_GAPS = 4;
const MAX_EXACT_PLACE = 2n ** 52n;

type Subject = Pick<Universe, 'rule' | 'cells'>;

/**
 * The pattern, centered in a square. Given with its rule, it shows its states in their own colors.
 * The text stays under 300 KB however large the pattern is.
 */
export function thumbnailSvg(pattern: Cells | Subject, options: ThumbnailOptions): string {
  const { size, background } = options;
  const subject = 'rule' in pattern ? pattern : { rule: LIFE, cells: fieldOf(pattern) };
  const { states, columns, rows } = shrink(subject, options.frame);
  const side = Math.max(columns, rows, MIN_CELLS_A_SIDE) + 1;
  const [left, top] = [(columns - side) / 2, (rows - side) / 2];
  const hasGaps = size / side >= MIN_PIXELS_FOR_GAPS && side <= MAX_SAMPLES_A_SIDE / 2;
  const paths = hasGaps ? separateSquares(states, columns) : pathsByValue(states, columns, 0);
  const fillOf = fillsOf(subject.rule, options);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${left} ${top} ${side} ${side}">`,
    background &&
      `<rect x="${left}" y="${top}" width="${side}" height="${side}" fill="${escapeMarkup(background)}"/>`,
    ...Array.from(paths, ([state, path]) => `<path fill="${fillOf(state)}" d="${path}"/>`),
    '</svg>',
  ].join('');
}

function fillsOf(rule: Rule, { color, background }: ThumbnailOptions): (state: number) => string {
  if (rule.states === 2) return () => escapeMarkup(color);
  const alive = parseColor(color);
  // A transparent picture is taken to lie on whatever its color shows best against.
  const ground = background ? parseColor(background) : mix(readableTextOn(alive), alive, 0.12);
  const colors = stateColorsOn({ alive, background: ground }, rule);
  return (state) => cssColor(colors[state]);
}

function shrink(
  { rule, cells }: Subject,
  frame?: Rect,
): { states: Uint8Array; columns: number; rows: number } {
  const box = frame
    ? { x: BigInt(frame.x), y: BigInt(frame.y), width: BigInt(frame.width), height: BigInt(frame.height) }
    : exactBoundsOf(cells.occupied);
  if (!box) return { states: new Uint8Array(0), columns: 0, rows: 0 };
  const isNear = [box.x, box.y].every((place) => place > -MAX_EXACT_PLACE && place < MAX_EXACT_PLACE);
  // Only a small pattern is worth moving: a large one has samples wide enough to be placed exactly.
  const isSmall = box.width < MAX_EXACT_PLACE && box.height < MAX_EXACT_PLACE;
  if (!isNear && isSmall) return shrink({ rule, cells: translateField(cells, -box.x, -box.y) });
  for (let shift = 0n; ; shift++) {
    const span = (start: bigint, length: bigint): number =>
      Number(((start + length - 1n) >> shift) - (start >> shift)) + 1;
    const [columns, rows] = [span(box.x, box.width), span(box.y, box.height)];
    if (Math.max(columns, rows) > MAX_SAMPLES_A_SIDE) continue;
    const [x, y] = [box.x, box.y].map((place) => Number((place >> shift) << shift));
    return {
      states: sampleStates(rule, cells, { x, y, columns, rows, shift: Number(shift) }),
      columns,
      rows,
    };
  }
}

function separateSquares(states: Uint8Array, columns: number): Map<number, string> {
  const paths = new Map<number, string>();
  states.forEach((state, i) => {
    if (state !== 0)
      paths.set(
        state,
        `${paths.get(state) ?? ''}M${i % columns}.05 ${Math.floor(i / columns)}.05h.9v.9h-.9z`,
      );
  });
  return paths;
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
