import { forEachTile } from '../../cells';
import type { World } from '../../rule';
import type { Engine } from '../engine';
import { hasKernelFor } from '../programs';
import { EVERYWHERE, TileEngine, TILES } from '../steppers';
import { createEngine } from './create-engine';

/** `rows` holds a tile's occupied cells only until the call returns. */
export type TileVisitor = (x: number, y: number, rows: Uint32Array) => void;

export interface ShortRunEngine {
  readonly engine: Engine;
  /** Reads the cells, once the engine has advanced, without the cost of building a tree of them. */
  readonly visitTiles: (visit: TileVisitor) => void;
}

/** For many short runs of small patterns on the plane, where a trial of HashLife is only a loss. */
export function createShortRunEngine(world: World, memoryBytes: number): ShortRunEngine {
  if (hasKernelFor(world.rule) && TILES.supports(world, memoryBytes)) {
    const engine = new VisitedTiles(world, memoryBytes);
    return { engine, visitTiles: (visit) => engine.visitTiles(visit) };
  }
  const engine = createEngine(world, { memoryBytes });
  return { engine, visitTiles: (visit) => forEachTile(engine.cells().occupied, visit) };
}

class VisitedTiles extends TileEngine {
  private visit: TileVisitor | null = null;

  visitTiles(visit: TileVisitor): void {
    this.visit = visit;
    this.kernel.startCopying();
    this.report(EVERYWHERE);
    this.visit = null;
  }

  protected override takeTile(x: number, y: number): void {
    if (this.visit) this.visit(x, y, this.tileRows);
    else super.takeTile(x, y);
  }
}
