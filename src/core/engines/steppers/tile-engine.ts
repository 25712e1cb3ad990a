import { type Field, levelOf, MAX_EXACT_LEVEL, planesFor, tileCountOf } from '../../cells';
import type { Rule } from '../../rule';
import { outOfMemory, tooWide } from '../limits';
import type { Extent } from './extent';
import { type EngineSpec, SLICE_WORK } from './sliced-engine';
import { SteppingEngine, TILES_COPIED_PER_SLICE } from './stepping-engine';

/** The work of stepping a tile, beyond the kernel's own. */
const TILE_OVERHEAD = 12;
/** Past so many tiles, a step also waits for memory. */
const MOST_CACHED = 3000;
const MEMORY_WAIT = 14;
const WORK_PER_CELL_SEWN = 3;
const BYTES_PER_TILE = 332;
const BYTES_PER_PLANE = 258;
export const LONGEST_RUN = 1n << 30n;

export const TILES: EngineSpec = {
  name: 'Tiles',
  supports: ({ rule }) => rule.kind !== 'range' && rule.kind !== 'unrunnable',
  create: (world, memoryBytes) => new TileEngine(world, memoryBytes),
};

/** The work of stepping one of that many tiles. */
export function tileStepWork(blockWork: number, tiles: number): number {
  return blockWork + TILE_OVERHEAD + (tiles > MOST_CACHED ? MEMORY_WAIT : 0);
}

/** How many bits of a state a tile must hold. History never reaches a higher state than it is given. */
function stateBitsFor(rule: Rule, field: Field): number {
  return rule.kind === 'history' ? Math.min(3, Math.max(1, field.planes.length)) : planesFor(rule.states);
}

/** It may be a plane short of the truth: see `assembly/tile-planes.ts`. */
export function fitsInTiles(rule: Rule, field: Field, memoryBytes: number): boolean {
  const bytes = BYTES_PER_TILE + BYTES_PER_PLANE * stateBitsFor(rule, field);
  return levelOf(field.occupied) <= MAX_EXACT_LEVEL && tileCountOf(field.occupied) * bytes <= memoryBytes;
}

/** Sparse tiles that sleep once settled: any boundary, any size. See `assembly/tiles.ts`. */
export class TileEngine extends SteppingEngine {
  readonly name: string = TILES.name;

  /** How many tiles are in memory. */
  get tileCount(): number {
    return this.kernel.tileCount.value;
  }

  /** Roughly what share of the busy tiles are copies of another. */
  repetition(): number {
    return this.kernel.tileRepetition();
  }

  protected makeRoomFor(field: Field): boolean {
    const { rule, boundary } = this.world;
    if (levelOf(field.occupied) > MAX_EXACT_LEVEL) throw tooWide(MAX_EXACT_LEVEL - 1);
    this.planes = stateBitsFor(rule, field);
    if (rule.kind === 'history') this.statesKernel.limitStateBits(this.planes);
    return (
      fitsInTiles(rule, field, this.roomBytes) &&
      this.kernel.clearTiles(this.roomBytes, boundary.kind === 'infinite') !== 0
    );
  }

  protected installTile(x: number, y: number): boolean {
    return this.kernel.loadTile(x, y) !== 0;
  }

  protected run(generations: bigint): bigint {
    const { kernel } = this;
    if (kernel.tilesAsleep.value) {
      kernel.runTiles(Number(generations & 1n), 1);
      return generations;
    }
    const stepWork = tileStepWork(this.blockWork, this.tileCount);
    const [steps, sewn] = [kernel.tileSteps.value, kernel.cellsSewn.value];
    const wanted = Number(generations < LONGEST_RUN ? generations : LONGEST_RUN);
    const done = kernel.runTiles(wanted, SLICE_WORK / stepWork);
    this.work +=
      (kernel.tileSteps.value - steps) * stepWork + (kernel.cellsSewn.value - sewn) * WORK_PER_CELL_SEWN;
    if (done === 0 && kernel.tilesOutOfMemory.value) throw outOfMemory(this.memoryBytes);
    return BigInt(done);
  }

  protected report({ left, top, right, bottom }: Extent): void {
    this.kernel.reportTiles(left, top, right, bottom);
  }

  protected reportPart(index: number): boolean {
    return this.kernel.reportTilesFrom(index * TILES_COPIED_PER_SLICE, TILES_COPIED_PER_SLICE) !== 0;
  }
}
