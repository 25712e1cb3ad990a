import { type Cells, levelOf, MAX_EXACT_LEVEL, tileCountOf } from '../cells';
import type { Extent } from './extent';
import { outOfMemory, tooWide } from './limits';
import { SLICE_WORK } from './sliced-engine';
import { SteppingEngine } from './stepping-engine';

/** The work of stepping a tile, beyond the kernel's own. */
export const TILE_OVERHEAD = 14;
const WORK_PER_CELL_SEWN = 3;
const BYTES_PER_TILE = 332;
const LONGEST_RUN = 1n << 30n;

export function fitsInTiles(cells: Cells, memoryBytes: number): boolean {
  return levelOf(cells) <= MAX_EXACT_LEVEL && tileCountOf(cells) * BYTES_PER_TILE <= memoryBytes;
}

/** Sparse tiles that sleep once settled: any boundary, any size. See `assembly/tiles.ts`. */
export class TileEngine extends SteppingEngine {
  readonly name = 'Tiles';

  /** How many tiles are in memory. */
  get tileCount(): number {
    return this.kernel.tileCount.value;
  }

  /** Roughly what share of the busy tiles are copies of another. */
  repetition(): number {
    return this.kernel.tileRepetition();
  }

  protected makeRoomFor(cells: Cells): boolean {
    if (levelOf(cells) > MAX_EXACT_LEVEL) throw tooWide(MAX_EXACT_LEVEL - 1);
    return fitsInTiles(cells, this.memoryBytes) && this.kernel.clearTiles(this.memoryBytes) !== 0;
  }

  protected installSquare(x: number, y: number): boolean {
    return this.kernel.loadTile(x, y) !== 0;
  }

  protected run(generations: bigint): bigint {
    const { kernel } = this;
    if (kernel.tilesAsleep.value) {
      kernel.runTiles(Number(generations & 1n), 1);
      return generations;
    }
    const stepWork = this.blockWork + TILE_OVERHEAD;
    const wanted = Number(generations < LONGEST_RUN ? generations : LONGEST_RUN);
    const done = kernel.runTiles(wanted, SLICE_WORK / stepWork);
    this.work = kernel.tileSteps.value * stepWork + kernel.cellsSewn.value * WORK_PER_CELL_SEWN;
    if (done === 0 && kernel.tilesOutOfMemory.value) throw outOfMemory(this.memoryBytes);
    return BigInt(done);
  }

  protected report({ left, top, right, bottom }: Extent): void {
    this.kernel.reportTiles(left, top, right, bottom);
  }
}
