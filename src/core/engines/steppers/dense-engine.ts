import { TILE_SIZE, tileStart } from '../../cells';
import { openAxis, type World } from '../../rule';
import { programOf } from '../programs';
import { type Extent, extentOf } from './extent';
import { type EngineSpec, SLICE_WORK } from './sliced-engine';
import { SteppingEngine, TILES_COPIED_PER_SLICE } from './stepping-engine';

/** Beyond this, one generation would take too long to wait for. */
const MOST_CELLS = 2 ** 30;

/** The cells that the kernel steps: whole vectors across, whole blocks down, and a margin. */
function paddedArea({ board }: World): number {
  return (board.width + 128) * (board.height + 8);
}

function fitsDensely(world: World, memoryBytes: number): boolean {
  if (world.rule.kind !== 'binary' || world.boundary.kind === 'infinite' || openAxis(world.boundary))
    return false;
  const bothGenerations = paddedArea(world) / 4;
  return paddedArea(world) <= MOST_CELLS && bothGenerations <= memoryBytes;
}

export const DENSE: EngineSpec = {
  name: 'Dense',
  supports: fitsDensely,
  create: (world, memoryBytes) => new DenseEngine(world, memoryBytes),
};

/** The work of one generation, which is the same whatever is on the board. */
export function densePace(world: World): number {
  return (paddedArea(world) / 1024) * programOf(world.rule).blockWork + 2 * world.board.height + 50;
}

/** A closed board as one bitmap: the fastest way while most of it is busy. See `assembly/dense.ts`. */
export class DenseEngine extends SteppingEngine {
  readonly name = DENSE.name;
  private readonly pace = densePace(this.world);
  private readonly longestRun = BigInt(Math.ceil(SLICE_WORK / this.pace));

  /** Roughly what share of the board is still changing. Only the first answer after an advance is right. */
  activity(): number {
    return this.kernel.denseActivity();
  }

  protected makeRoomFor(): boolean {
    return fitsDensely(this.world, this.memoryBytes) && this.kernel.clearDense() !== 0;
  }

  protected installTile(x: number, y: number): boolean {
    this.kernel.loadDenseTile(x, y);
    return true;
  }

  protected run(generations: bigint): bigint {
    const done = generations < this.longestRun ? generations : this.longestRun;
    this.kernel.runDense(Number(done));
    this.work += Number(done) * this.pace;
    return done;
  }

  protected report({ left, top, right, bottom }: Extent): void {
    this.kernel.reportDense(left, top, right, bottom);
  }

  protected reportPart(index: number): boolean {
    const { left, top, right, bottom } = extentOf(this.world);
    const side = TILE_SIZE * Math.sqrt(TILES_COPIED_PER_SLICE);
    const across = Math.ceil((right - tileStart(left)) / side);
    const x = tileStart(left) + (index % across) * side;
    const y = tileStart(top) + Math.floor(index / across) * side;
    this.kernel.reportDense(x, y, x + side, y + side);
    return x + side < right || y + side < bottom;
  }
}
