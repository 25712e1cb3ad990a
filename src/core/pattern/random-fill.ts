import { areaOf, type Rect, RefusalError } from '../base';
import { type Cells, CellsBuilder, type Field, FieldBuilder, forEachCell, TILE_SIZE } from '../cells';
import { fillable } from './fill';
import { chooseBits, generatorFor, hasBit } from './seeded-random';

/** Each cell's chance of life, from 0 to 1, or an exact number of live cells. */
export type FillAmount = { readonly density: number } | { readonly count: number };

/**
 * The cells depend only on the area's size, the seed and the amount: on every machine, in every release.
 * Throws a RefusalError if one of them is out of range.
 */
export function randomFill(area: Rect, seed: number, amount: FillAmount): Cells {
  fillable(area);
  const nextWord =
    'count' in amount ? byCount(seed, amount.count, areaOf(area)) : byChance(seed, amount.density);
  const builder = new CellsBuilder();
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x += TILE_SIZE) {
      builder.addWord(area.x + x, area.y + y, nextWord(Math.min(TILE_SIZE, area.width - x)));
    }
  }
  return builder.build();
}

/** Gives each cell one of the states from 1 up to `states`, all equally likely. */
export function randomStates(cells: Cells, states: number, seed: number): Field {
  const random = generatorFor(seed);
  // Past the numbers that chose the cells.
  random.jump();
  const builder = new FieldBuilder();
  forEachCell(cells, (x, y) => builder.addRun(x, y, 1, 1 + ((random.next() >>> 8) % (states - 1))));
  return builder.build();
}

/** Gives the next `length` cells in reading order, the first as the lowest bit. */
type CellSource = (length: number) => number;

function byChance(seed: number, density: number): CellSource {
  if (!(density >= 0 && density <= 1)) throw new RefusalError(`A density is from 0 to 1, not ${density}.`);
  const random = generatorFor(seed);
  const threshold = Math.round(density * 2 ** 30);
  return (length) => {
    let word = 0;
    // The sign of the difference is the comparison, without a branch that the processor cannot predict.
    for (let i = 0; i < length; i++) word |= (((random.next() >>> 2) - threshold) >>> 31) << i;
    return word;
  };
}

function byCount(seed: number, count: number, total: number): CellSource {
  if (!Number.isInteger(count) || count < 0 || count > total) {
    throw new RefusalError(`The number of live cells is a whole number from 0 to ${total}, not ${count}.`);
  }
  const chosen = chooseBits(generatorFor(seed), total, count);
  let index = 0;
  return (length) => {
    let word = 0;
    for (let i = 0; i < length; i++) word |= Number(hasBit(chosen, index++)) << i;
    return word;
  };
}
