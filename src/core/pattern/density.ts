import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { middleOf, type Rect, RefusalError } from '../base';
import {
  type Cells,
  CellsBuilder,
  cellsFromPoints,
  crop,
  difference,
  forEachCell,
  forEachTile,
  isEmpty,
  populationOf,
  TILE_SIZE,
  tileCountOf,
  union,
} from '../cells';
import { chooseBits, generatorFor, hasBit } from './seeded-random';

const SHARE_PER_NOTCH = 0.05;
const REACH = 3;
const MAX_TILES = 20_000;

/**
 * Each notch adds or removes 5% of the live cells, and at least one. New cells land inside `area`, within
 * 3 of a live one, as long as there is room. Throws a RefusalError for a huge pattern.
 */
export function changeDensity(cells: Cells, area: Rect, notches: number, seed: number): Cells {
  if (tileCountOf(cells) > MAX_TILES) {
    throw new RefusalError(
      'This pattern is too large to change its density: the limit is about 4096×4096 cells.',
    );
  }
  const random = generatorFor(seed);
  for (let left = Math.abs(notches); left > 0; left--) {
    const count = Math.max(1, Math.round(SHARE_PER_NOTCH * Number(populationOf(cells))));
    if (notches < 0) cells = difference(cells, chooseCells(cells, count, random));
    else cells = union(cells, chooseCells(vacancies(cells, area), count, random));
  }
  return cells;
}

function vacancies(cells: Cells, area: Rect): Cells {
  return crop(
    isEmpty(cells) ? cellsFromPoints([middleOf(area)]) : difference(surroundings(cells), cells),
    area,
  );
}

/** Every cell within reach of a live one. */
function surroundings(cells: Cells): Cells {
  const builder = new CellsBuilder();
  const tall = new Int32Array(TILE_SIZE + 2 * REACH);
  forEachTile(cells, (left, top, rows) => {
    tall.fill(0);
    rows.forEach((row, y) => {
      for (let i = 0; i <= 2 * REACH; i++) tall[y + i] |= row;
    });
    tall.forEach((row, y) => {
      let [west, middle, east] = [0, row, 0];
      for (let by = 1; by <= REACH; by++) {
        west |= row << (TILE_SIZE - by);
        middle |= (row << by) | (row >>> by);
        east |= row >>> (TILE_SIZE - by);
      }
      [west, middle, east].forEach((word, i) =>
        builder.addWord(left + (i - 1) * TILE_SIZE, top + y - REACH, word),
      );
    });
  });
  return builder.build();
}

function chooseCells(cells: Cells, count: number, random: RandomGenerator): Cells {
  const total = Number(populationOf(cells));
  if (count >= total) return cells;
  const chosen = chooseBits(random, total, count);
  const builder = new CellsBuilder();
  let index = 0;
  forEachCell(cells, (x, y) => {
    if (hasBit(chosen, index++)) builder.add(x, y);
  });
  return builder.build();
}
