import { bitRange, lowestBit, type Point, type Steps } from '../../base';
import { type Cells, forEachTile, TILE_SIZE, tileKey, tileStart } from '../../cells';
import type { Rule } from '../../rule';
import { type Cover, FLAT } from './cover';

/** Cells further apart than this, along either axis, have no neighbor in common. */
export function influenceOf({ neighborhood }: Rule): number {
  return 2 * neighborhood.range;
}

const CELLS_PER_STEP = 256;

interface Tile extends Point {
  readonly rows: Uint32Array;
}

/** Live cells that are taken out a cluster at a time. A cluster comes out whole even across a joined edge. */
export class CellPool {
  private readonly tiles = new Map<number | string, Tile>();

  constructor(
    cells: Cells,
    private readonly cover: Cover = FLAT,
  ) {
    forEachTile(cells, (x, y, rows) => this.tiles.set(tileKey(x, y), { x, y, rows: rows.slice() }));
  }

  has({ x, y }: Point): boolean {
    const tile = this.tiles.get(tileKey(tileStart(x), tileStart(y)));
    return tile !== undefined && ((tile.rows[y - tile.y] >>> (x - tile.x)) & 1) === 1;
  }

  /** Empties the pool into clusters, joining cells that are at most `reach` apart. */
  *takeClusters(reach: number): Steps<Point[][]> {
    const clusters: Point[][] = [];
    for (const { x, y, rows } of this.tiles.values()) {
      for (let row = 0; row < TILE_SIZE; row++) {
        while (rows[row] !== 0) {
          clusters.push(yield* this.takeCluster({ x: x + lowestBit(rows[row]), y: y + row }, reach));
        }
      }
    }
    return clusters;
  }

  /** The cluster that holds `seed`. Empty if that cell is not in the pool. */
  *takeCluster(seed: Point, reach: number): Steps<Point[]> {
    const cluster: Point[] = [];
    this.takeWithin(seed, 0, cluster);
    for (let i = 0; i < cluster.length; i++) {
      this.takeAround(cluster[i], reach, cluster);
      if (i % CELLS_PER_STEP === 0 || reach > TILE_SIZE) yield;
    }
    return cluster;
  }

  /** Moves the cells within `reach` of `center` to `taken`, placed as they are seen from there. */
  takeAround(center: Point, reach: number, taken: Point[]): void {
    if (this.cover.isInterior(center, reach)) return this.takeWithin(center, reach, taken);
    if (this.takeAroundCopy(center, reach, taken)) return;
    // Ring by ring, because a small board shows a cell more than once, and the nearest copy is the one meant.
    for (let ring = 0; ring <= reach; ring++) {
      for (let dy = -ring; dy <= ring; dy++) {
        for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
          const seen = { x: center.x + dx, y: center.y + dy };
          const cell = this.cover.locate(seen);
          if (!cell || !this.has(cell)) continue;
          this.takeWithin(cell, 0, []);
          taken.push(seen);
        }
      }
    }
  }

  /** The quick way for a center that is well inside some copy of the board, which may be a mirrored one. */
  private takeAroundCopy(center: Point, reach: number, taken: Point[]): boolean {
    const home = this.cover.locate(center);
    if (!home || !this.cover.isInterior(home, reach)) return false;
    const diagonal = this.cover.locate({ x: center.x + 1, y: center.y + 1 });
    if (!diagonal || !this.cover.keepsAxes) return false;
    const found: Point[] = [];
    this.takeWithin(home, reach, found);
    const [signX, signY] = [diagonal.x - home.x, diagonal.y - home.y];
    for (const { x, y } of found)
      taken.push({ x: center.x + signX * (x - home.x), y: center.y + signY * (y - home.y) });
    return true;
  }

  private takeWithin({ x, y }: Point, reach: number, taken: Point[]): void {
    for (let top = tileStart(y - reach); top <= y + reach; top += TILE_SIZE) {
      for (let left = tileStart(x - reach); left <= x + reach; left += TILE_SIZE) {
        const rows = this.tiles.get(tileKey(left, top))?.rows;
        if (!rows) continue;
        const mask = bitRange(x - reach - left, x + reach + 1 - left);
        const lastRow = Math.min(TILE_SIZE - 1, y + reach - top);
        for (let row = Math.max(0, y - reach - top); row <= lastRow; row++) {
          for (let word = rows[row] & mask; word !== 0; word &= word - 1) {
            taken.push({ x: left + lowestBit(word), y: top + row });
          }
          rows[row] &= ~mask;
        }
      }
    }
  }
}
