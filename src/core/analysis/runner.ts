import { SLICE_MS, type Steps } from '../base';
import { type Cells, fieldOf } from '../cells';
import { createEngine, type Engine, yieldAfter } from '../engines';
import type { World } from '../pattern';

/** An engine that works in steps. Its engine is made on first use, since most searches need few. */
export class Runner {
  private made: Engine | undefined;

  constructor(readonly world: World) {}

  get engine(): Engine {
    return (this.made ??= createEngine(this.world));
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
