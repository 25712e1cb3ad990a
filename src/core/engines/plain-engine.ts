import { boundsOf } from '../pattern/bounds';
import { countOf, forEachCell, levelOf, MAX_EXACT_LEVEL, NO_CELLS, populationOf } from '../pattern/cells';
import type { Field } from '../pattern/field';
import { CellsBuilder } from '../pattern/cells-builder';
import type { World } from '../pattern/pattern';
import type { Rect } from '../pattern/rect';
import { sampleCells } from '../pattern/sampling';
import type { SampleWindow } from '../pattern/sampling';
import { tableOf } from '../rule/rule';
import { extentOf } from './extent';
import { DEFAULT_MEMORY_BYTES, outOfMemory, tooWide } from './limits';
import { ghostOf, seamsOf } from './seams';
import type { Seam } from './seams';
import { SlicedEngine } from './sliced-engine';
import { fieldOf } from '../pattern/field';

export const PLAIN_WORK_PER_CELL = 500;
const BYTES_PER_CELL = 400;

/** A cell at a time, without WebAssembly. It costs nothing to start, and is slow on all but the smallest work. */
class PlainEngine extends SlicedEngine {
  readonly name = 'Plain';
  private current = NO_CELLS;
  private seams: Seam[] | undefined;

  load(cells: Field): void {
    this.current = cells.occupied;
  }

  slice(generations: bigint): bigint {
    const population = countOf(this.current);
    if (population === 0) return generations;
    if (population * BYTES_PER_CELL > DEFAULT_MEMORY_BYTES) throw outOfMemory(DEFAULT_MEMORY_BYTES);
    if (levelOf(this.current) > MAX_EXACT_LEVEL) throw tooWide(MAX_EXACT_LEVEL - 1);
    this.work += population * PLAIN_WORK_PER_CELL;
    const { left, top, right, bottom } = extentOf(this.world);
    const table = tableOf(this.world.rule);
    const next = new CellsBuilder();
    for (const [y, row] of this.neighborhoods()) {
      if (y < top || y >= bottom) continue;
      row.forEach((neighborhood, x) => table[neighborhood] && x >= left && x < right && next.add(x, y));
    }
    this.current = next.build();
    return 1n;
  }

  /** By row and column, each neighborhood that holds a live cell, as an index into the rule's table. */
  private neighborhoods(): Map<number, Map<number, number>> {
    const seams = (this.seams ??= seamsOf(this.world));
    const rows = new Map<number, Map<number, number>>();
    const announce = (x: number, y: number): void => {
      for (let dy = -1, bit = 1; dy <= 1; dy++) {
        let row = rows.get(y - dy);
        if (!row) rows.set(y - dy, (row = new Map<number, number>()));
        for (let dx = -1; dx <= 1; dx++, bit <<= 1) row.set(x - dx, (row.get(x - dx) ?? 0) | bit);
      }
    };
    forEachCell(this.current, (x, y) => {
      announce(x, y);
      for (const seam of seams) {
        const ghost = ghostOf(seam, x, y);
        if (ghost) announce(ghost.x, ghost.y);
      }
    });
    return rows;
  }

  population(): bigint {
    return populationOf(this.current);
  }

  bounds(): Rect | null {
    return boundsOf(this.current);
  }

  cells(): Field {
    return fieldOf(this.current);
  }

  sample(window: SampleWindow): Uint8Array {
    return sampleCells(this.current, window);
  }
}

export function createPlainEngine(world: World): SlicedEngine {
  return new PlainEngine(world);
}
