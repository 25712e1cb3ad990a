import type { Rect } from '../base';
import {
  boundsOf,
  type Cells,
  type Field,
  fieldOf,
  NO_CELLS,
  populationOf,
  sampleCells,
  type SampleWindow,
  TILE_SIZE,
} from '../cells';
import type { World } from '../rule';
import { type Kernel, startKernel } from './kernel';
import { outOfMemory } from './limits';
import { programOf } from './rule-program';
import { SlicedEngine } from './sliced-engine';

/**
 * An engine whose cells live in a kernel's memory. They move in only when it first advances, so `load`
 * is free and cannot fail, and an engine that runs out of memory on the way still has its pattern.
 */
export abstract class KernelEngine extends SlicedEngine {
  protected readonly kernel: Kernel;
  protected readonly blockWork: number;
  /** Cells that are loaded, but not yet in the kernel. */
  private waiting: Cells | null = NO_CELLS;
  private copy: Cells | null = null;
  private squareView = new Uint32Array(0);

  constructor(
    world: World,
    protected readonly memoryBytes: number,
  ) {
    super(world);
    const program = programOf(world.rule);
    const kernel = startKernel(program, (x, y) => this.takeSquare?.(x, y));
    if (!kernel) throw outOfMemory(memoryBytes);
    this.kernel = kernel;
    this.blockWork = program.blockWork;
  }

  /** Moves the cells into the kernel. False asks to be called again in the next slice. */
  protected abstract install(cells: Cells): boolean;
  protected abstract run(generations: bigint): bigint;
  protected abstract count(): bigint;
  protected abstract measure(): Rect | null;
  protected abstract extract(): Cells;
  /** Returns the samples' address, or 0 if there is no memory for them. */
  protected abstract plot(window: SampleWindow): number;
  protected takeSquare?(x: number, y: number): void;

  load({ occupied }: Field): void {
    if (occupied !== this.copy || this.waiting) this.waiting = occupied;
  }

  slice(generations: bigint): bigint {
    if (this.waiting) {
      if (!this.waiting.root) return generations;
      this.copy = null;
      if (!this.install(this.waiting)) return 0n;
      [this.copy, this.waiting] = [this.waiting, null];
    }
    const done = this.run(generations);
    if (done > 0n) this.copy = null;
    return done;
  }

  population(): bigint {
    return this.waiting ? populationOf(this.waiting) : this.count();
  }

  bounds(): Rect | null {
    return this.waiting ? boundsOf(this.waiting) : this.measure();
  }

  cells(): Field {
    return fieldOf(this.waiting ?? (this.copy ??= this.extract()));
  }

  sample(window: SampleWindow, spare?: Uint8Array): Uint8Array {
    const address = this.waiting ? 0 : this.plot(window);
    if (address === 0) return sampleCells(this.cells().occupied, window);
    const plotted = new Uint8Array(this.kernel.memory.buffer, address, window.columns * window.rows);
    if (spare?.length !== plotted.length) return plotted.slice();
    spare.set(plotted);
    return spare;
  }

  /** The 32 rows through which cells pass in and out. A view has length 0 once the memory has grown. */
  protected get square(): Uint32Array {
    if (this.squareView.length === 0) {
      this.squareView = new Uint32Array(this.kernel.memory.buffer, this.kernel.SQUARE.value, TILE_SIZE);
    }
    return this.squareView;
  }
}
