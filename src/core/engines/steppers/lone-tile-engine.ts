import type { Point, Rect } from '../../base';
import type { TileVisitor } from '../../cells';
import type { World } from '../../rule';
import { TileEngine } from './tile-engine';

/**
 * Two-state tiles on the plane, from which a tile that lies alone can be taken away. Empty tiles are freed only
 * in `visitLoneTiles`, which must therefore be called every few dozen generations.
 */
export class LoneTileEngine extends TileEngine {
  constructor(world: World, memoryBytes: number) {
    super(world, memoryBytes);
    this.kernel.keepEmptyTiles();
  }

  /** Straight after advancing to an even generation, visits each changing tile that has no neighbor and at most that many cells. */
  visitLoneTiles(mostCells: number, visit: TileVisitor): void {
    this.visitReported(visit, () => this.kernel.reportLoneTiles(mostCells));
  }

  removeLoneTile({ x, y }: Point): void {
    this.kernel.removeLoneTile(x, y);
  }

  /** The tiles cover every cell that has lived since the lone ones were last visited. */
  countTilesIn({ x, y, width, height }: Rect): number {
    return this.kernel.countTilesIn(x, y, x + width, y + height);
  }
}
