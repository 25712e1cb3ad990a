import { bitRange, lowestBit, type Point, type Steps } from '../../base';
import {
  forEachTile,
  NO_CELLS,
  TILE_LEVEL,
  TILE_SIZE,
  tileCountOf,
  tileKey,
  tileStart,
  type TileVisitor,
} from '../../cells';
import type { Rule } from '../../rule';
import { type Cover, FLAT } from './cover';

/** Cells further apart than this, along either axis, have no neighbor in common. */
export function influenceOf({ neighborhood }: Rule): number {
  return 2 * neighborhood.range;
}

const cellsPerStep = (reach: number): number => (reach > TILE_SIZE ? 1 : 256);
/** Of a tile's rows or columns. As a mask, it gives a coordinate's place in its tile. */
const LAST = TILE_SIZE - 1;

/**
 * Live cells that change in place, which is far quicker than making trees. They are taken out a cluster at a time,
 * and a cluster comes out whole even across a joined edge.
 */
export class CellPool {
  /** The tiles' rows, one tile after another, in the order of `corners`. */
  private rows: Int32Array;
  private corners: Point[] = [];
  private readonly starts = new Map<number | string, number>();
  /** The tile that was last looked up, which is most often the next one too. */
  private recent = -1;
  private recentX = 0;
  private recentY = 0;

  constructor(
    cells = NO_CELLS,
    private readonly cover: Cover = FLAT,
  ) {
    this.rows = new Int32Array(TILE_SIZE * Math.max(1, tileCountOf(cells)));
    forEachTile(cells, this.toggleTile);
  }

  /** Forgets the tiles too, and keeps only their memory. */
  clear(): void {
    this.rows.fill(0, 0, TILE_SIZE * this.corners.length);
    this.starts.clear();
    this.corners = [];
    this.recent = -1;
  }

  isEmpty(): boolean {
    const { rows } = this;
    for (let i = TILE_SIZE * this.corners.length - 1; i >= 0; i--) if (rows[i] !== 0) return false;
    return true;
  }

  has({ x, y }: Point): boolean {
    const start = this.startOf(tileStart(x), tileStart(y));
    return start >= 0 && ((this.rows[start + (y & LAST)] >>> (x & LAST)) & 1) === 1;
  }

  /** Adds the cell, or takes it out if it is there. Says whether it was. */
  toggle(x: number, y: number): boolean {
    const row = this.roomFor(x - (x & LAST), y - (y & LAST)) + (y & LAST);
    return (((this.rows[row] ^= 1 << (x & LAST)) >>> (x & LAST)) & 1) === 0;
  }

  readonly toggleTile: TileVisitor = (x, y, tile) => {
    const start = this.roomFor(x, y);
    const { rows } = this;
    for (let row = 0; row < TILE_SIZE; row++) rows[start + row] ^= tile[row];
  };

  /** Empties the pool into clusters, joining cells that are at most `reach` apart. */
  *takeClusters(reach: number): Steps<Point[][]> {
    const clusters: Point[][] = [];
    for (let i = 0, taken = 0; i < TILE_SIZE * this.corners.length; i++) {
      while (this.rows[i] !== 0) {
        const { x, y } = this.corners[i >> TILE_LEVEL];
        const cluster = [{ x: x + lowestBit(this.rows[i]), y: y + (i & LAST) }];
        this.rows[i] &= this.rows[i] - 1;
        for (let done = 0; (done = this.grow(cluster, done, reach)) < cluster.length;) yield;
        clusters.push(cluster);
        if ((taken += cluster.length) < cellsPerStep(reach)) continue;
        taken = 0;
        yield;
      }
    }
    return clusters;
  }

  /** The cluster that holds `seed`. Empty if that cell is not in the pool. */
  *takeCluster(seed: Point, reach: number): Steps<Point[]> {
    const cluster: Point[] = [];
    this.takeWithin(seed, 0, cluster);
    for (let done = 0; done < cluster.length; yield) done = this.grow(cluster, done, reach);
    return cluster;
  }

  /** Looks around a step's worth of a cluster's cells, from that one on, and gives the first that it left. */
  private grow(cluster: Point[], from: number, reach: number): number {
    const end = from + cellsPerStep(reach);
    for (; from < end && from < cluster.length; from++) this.takeAround(cluster[from], reach, cluster);
    return from;
  }

  /** Moves the cells within `reach` of `center` to `taken`, placed as they are seen from there. */
  takeAround(center: Point, reach: number, taken: Point[]): void {
    if (this.cover.isInterior(center, reach)) return this.takeWithin(center, reach, taken);
    // A wide reach soon empties a small board, and the rings below would then be walked for nothing.
    if (this.takeAroundCopy(center, reach, taken) || (reach ** 2 > this.corners.length && this.isEmpty()))
      return;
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
        const start = this.startOf(left, top);
        if (start < 0) continue;
        const { rows } = this;
        const mask = bitRange(x - reach - left, x + reach + 1 - left);
        const lastRow = Math.min(LAST, y + reach - top);
        for (let row = Math.max(0, y - reach - top); row <= lastRow; row++) {
          for (let word = rows[start + row] & mask; word !== 0; word &= word - 1) {
            taken.push({ x: left + lowestBit(word), y: top + row });
          }
          rows[start + row] &= ~mask;
        }
      }
    }
  }

  /** Where the rows of the tile with that top left begin, or −1 if there is no such tile. */
  private startOf(x: number, y: number): number {
    if (this.recent >= 0 && this.recentX === x && this.recentY === y) return this.recent;
    this.recentX = x;
    this.recentY = y;
    return (this.recent = this.starts.get(tileKey(x, y)) ?? -1);
  }

  private roomFor(x: number, y: number): number {
    const known = this.startOf(x, y);
    if (known >= 0) return known;
    const start = TILE_SIZE * (this.corners.push({ x, y }) - 1);
    this.starts.set(tileKey(x, y), start);
    if (start === this.rows.length) {
      const longer = new Int32Array(2 * start);
      longer.set(this.rows);
      this.rows = longer;
    }
    return start;
  }
}
