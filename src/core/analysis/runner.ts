import { SLICE_MS, type Steps } from '../base';
import { type Cells, fieldOf } from '../cells';
import { createEngine, type Engine, MEGABYTE, yieldAfter } from '../engines';
import type { World } from '../rule';

/** A kernel cannot start in less. */
const LEAST_SHARE_BYTES = 2 * MEGABYTE;

/** What each of that many engines may use of one budget. With no budget, each has an engine's default. */
export function shareOf(memoryBytes: number | undefined, engines: number): number | undefined {
  return memoryBytes && Math.max(LEAST_SHARE_BYTES, Math.floor(memoryBytes / engines));
}

/** An engine that works in steps. Its engine is made on first use, since most searches need few. */
export class Runner {
  private made: Engine | undefined;

  constructor(
    readonly world: World,
    private readonly memoryBytes?: number,
  ) {}

  get engine(): Engine {
    return (this.made ??= createEngine(this.world, { memoryBytes: this.memoryBytes }));
  }

  *advance(generations: number | bigint, onProgress?: (left: bigint) => void): Steps<void> {
    for (let left = BigInt(generations); left > 0n;) {
      left -= this.engine.advance(left, yieldAfter(SLICE_MS / 2));
      onProgress?.(left);
      yield;
    }
  }

  *evolve(cells: Cells, generations: number): Steps<Cells> {
    this.engine.load(fieldOf(cells));
    yield* this.advance(generations);
    return this.engine.cells().occupied;
  }
}
