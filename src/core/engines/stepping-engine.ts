import type { Rect } from '../base';
import { type Cells, CellsBuilder, forEachTile, regionOf, type SampleWindow, walkSquares } from '../cells';
import type { World } from '../rule';
import { EVERYWHERE, type Extent, extentOf, extentOfRect } from './extent';
import { KernelEngine } from './kernel-engine';
import { outOfMemory } from './limits';
import { seamsOf } from './seams';

const TILES_INSTALLED_PER_SLICE = 2048;

/** What the tile and dense engines share: both go a generation at a time, and are read square by square. */
export abstract class SteppingEngine extends KernelEngine {
  private readonly builder = new CellsBuilder();
  private installing: { readonly cells: Cells; readonly parts: Rect[] } | null = null;

  constructor(world: World, memoryBytes: number) {
    super(world, memoryBytes);
    const { left, top, right, bottom } = extentOf(world);
    this.kernel.setBoard(left, top, right, bottom);
    for (const { from, fromDown, to, toStep, length, dead } of seamsOf(world)) {
      this.kernel.addSeam(from.x, from.y, fromDown, to.x, to.y, toStep.x, toStep.y, length, dead);
    }
  }

  /** Has the kernel report each square that touches the extent to the reading under way. */
  protected abstract report(extent: Extent): void;

  /** Empties the kernel. This and the next are false if there is not memory enough. */
  protected abstract makeRoomFor(cells: Cells): boolean;
  protected abstract installSquare(x: number, y: number): boolean;

  protected install(cells: Cells): boolean {
    const resumed = this.installing?.cells === cells ? this.installing : null;
    this.installing = null;
    if (!resumed && !this.makeRoomFor(cells)) throw outOfMemory(this.memoryBytes);
    const parts = resumed?.parts ?? partsOf(cells);
    let installed = 0;
    const installTile = (x: number, y: number, rows: Uint32Array): void => {
      this.square.set(rows);
      if (!this.installSquare(x, y)) throw outOfMemory(this.memoryBytes);
      installed++;
    };
    while (parts.length > 0 && installed < TILES_INSTALLED_PER_SLICE)
      forEachTile(cells, installTile, parts.pop());
    if (parts.length > 0) this.installing = { cells, parts };
    return parts.length === 0;
  }

  protected count(): bigint {
    this.kernel.startCounting();
    this.report(EVERYWHERE);
    return this.kernel.countedPopulation();
  }

  protected measure(): Rect | null {
    this.kernel.startMeasuring();
    this.report(EVERYWHERE);
    const [x, y, right, bottom] = [0, 1, 2, 3].map((edge) => this.kernel.measuredEdge(edge));
    return right > x ? { x, y, width: right - x, height: bottom - y } : null;
  }

  protected extract(): Cells {
    this.kernel.startCopying();
    this.report(EVERYWHERE);
    return this.builder.build();
  }

  protected override takeSquare(x: number, y: number): void {
    this.builder.addTile(x, y, this.square);
  }

  protected plot(window: SampleWindow): number {
    const { x, y, columns, rows, shift } = window;
    const address = this.kernel.startSampling(x, y, columns, rows, shift, true);
    if (address === 0) return 0;
    const { left, top, right, bottom } = extentOfRect(regionOf(window));
    const near = (edge: number): number => Math.max(EVERYWHERE.left, Math.min(edge, EVERYWHERE.right));
    this.report({ left: near(left), top: near(top), right: near(right), bottom: near(bottom) });
    return address;
  }
}

/** Squares that cover the cells, each with few enough tiles to install in a slice. */
function partsOf(cells: Cells): Rect[] {
  const parts: Rect[] = [];
  walkSquares(cells, undefined, ({ level, tiles }, x, y) => {
    if (tiles <= TILES_INSTALLED_PER_SLICE) parts.push({ x, y, width: 2 ** level, height: 2 ** level });
    return tiles > TILES_INSTALLED_PER_SLICE;
  });
  return parts.reverse();
}
