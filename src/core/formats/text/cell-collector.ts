import { countBits } from '../../base';
import { type Field, FieldBuilder, TILE_SIZE } from '../../cells';
import { MAX_COORDINATE, MAX_POPULATION, MAX_TILES, TOO_FAR, TOO_MANY_CELLS } from './limits';
import { failAt } from './problems';

/** Collects the cells that a text spells out, and refuses at the offset where they pass a limit. */
export class CellCollector {
  private readonly builder = new FieldBuilder();
  private population = 0;

  constructor(private readonly text: string) {}

  addRun(x: number, y: number, length: number, offset: number, state = 1): void {
    this.population += length;
    this.check(x, y, length, offset);
    this.builder.addRun(x, y, length, state);
  }

  /** Adds a cell for each `live` character between two offsets, `stride` apart. The first is at (x, y). */
  addRow(x: number, y: number, start: number, end: number, live: string, stride = 1): void {
    const code = live.charCodeAt(0);
    for (let from = start, left = x; from < end; from += TILE_SIZE * stride, left += TILE_SIZE) {
      const length = Math.min(TILE_SIZE, Math.ceil((end - from) / stride));
      let word = 0;
      for (let i = 0; i < length; i++) word |= +(this.text.charCodeAt(from + i * stride) === code) << i;
      if (word === 0) continue;
      this.population += countBits(word);
      this.check(left, y, length, from);
      this.builder.addWord(left, y, word);
    }
  }

  build(): Field {
    return this.builder.build();
  }

  private check(x: number, y: number, length: number, offset: number): void {
    const tiles = Math.max(length / TILE_SIZE, this.builder.tileCount);
    if (tiles > MAX_TILES || this.population > MAX_POPULATION) failAt(this.text, offset, TOO_MANY_CELLS);
    if (x < -MAX_COORDINATE || x + (length - 1) > MAX_COORDINATE || Math.abs(y) > MAX_COORDINATE)
      failAt(this.text, offset, TOO_FAR);
  }
}
