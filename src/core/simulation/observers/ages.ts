import { lowestBit, type Rect } from '../../base';
import {
  type Cells,
  CellsBuilder,
  forEachTile,
  intersection,
  isEmpty,
  levelOf,
  MAX_EXACT_LEVEL,
  regionOf,
  type SampleWindow,
  TILE_SIZE,
  tileCountOf,
  tileKey,
} from '../../cells';
import type { AgeLayer } from '../../pattern';
import { forEachChangedTile } from './ages-changes';

/*
 * Each live cell has a birth time on a private clock, so a cell that stays alive costs nothing as it ages.
 * A tile gets its table of birth times only when it first changes. Ages are exact when every generation is
 * observed. Across a jump, a cell alive at both ends counts as having lived through it, and any other
 * as newborn.
 */

export const COLOR_MODES = ['solid', 'birth', 'age', 'hybrid'] as const;
export type ColorMode = (typeof COLOR_MODES)[number];

/** Birth colors repeat after this many generations. */
export const WHEEL_STEPS = 360;

/** What changed between two observations. */
export interface Turnover {
  readonly births: number;
  readonly deaths: number;
  /** The sum of the generations that the dead had been alive for. */
  readonly lifespans: number;
}

/** A full 4096×4096 board, at 4 KB a tile. */
const MAX_TILES = 20_000;
/** Keeps times within 32 bits. An older age is cut by whole turns of the color wheel, so birth hues hold. */
const MAX_AGE = 2 ** 30;
const WHEEL_TURN = BigInt(WHEEL_STEPS);
const NO_SAMPLE = 0xffffffff;

/** While this is false, `Ages` takes every cell for newborn, at no cost. */
export function canTrackAges(cells: Cells): boolean {
  return tileCountOf(cells) <= MAX_TILES && levelOf(cells) <= MAX_EXACT_LEVEL;
}

export class Ages {
  private readonly birthTimes = new Map<number | string, Int32Array>();
  private clock = 0;
  /** The birth time of all cells in tiles that have no table. */
  private firstBirthTime = 0;

  /** All the cells start at age 0. */
  constructor(
    private cells: Cells,
    private generation: bigint,
  ) {}

  /**
   * Cells new since the last observation are born now. Going back makes the others younger by as much.
   * Returns null if either pattern is too large to track.
   */
  observe(cells: Cells, generation: bigint): Turnover | null {
    const before = this.cells;
    this.moveClock(generation - this.generation);
    this.cells = cells;
    this.generation = generation;
    if (canTrackAges(before) && canTrackAges(cells)) return this.noteChanges(before, cells);
    this.birthTimes.clear();
    this.firstBirthTime = this.clock;
    return null;
  }

  /** An age a sample, row by row: that of its youngest cell, or 0 if it is empty. */
  sample(window: SampleWindow): Uint32Array {
    const ages = new Uint32Array(window.columns * window.rows).fill(NO_SAMPLE);
    const scale = 2 ** -window.shift;
    const note = (age: number, x: number, y: number): void => {
      const column = Math.floor((x - window.x) * scale);
      const row = Math.floor((y - window.y) * scale);
      if (column < 0 || row < 0 || column >= window.columns || row >= window.rows) return;
      const index = row * window.columns + column;
      if (age < ages[index]) ages[index] = age;
    };
    if (canTrackAges(this.cells)) this.forEachAge(this.cells, note, regionOf(window));
    for (let i = 0; i < ages.length; i++) if (ages[i] === NO_SAMPLE) ages[i] = 0;
    return ages;
  }

  /** Those of `cells` that are alive, sorted into layers from the youngest. */
  layersOf(cells: Cells): AgeLayer[] {
    const alive = intersection(cells, this.cells);
    if (!canTrackAges(this.cells)) return isEmpty(alive) ? [] : [{ age: 0, cells: alive }];
    const builders = new Map<number, CellsBuilder>();
    this.forEachAge(alive, (age, x, y) => {
      let builder = builders.get(age);
      if (!builder) builders.set(age, (builder = new CellsBuilder()));
      builder.add(x, y);
    });
    return [...builders].sort(([a], [b]) => a - b).map(([age, builder]) => ({ age, cells: builder.build() }));
  }

  /** Gives the layers' ages to those of their cells that are alive, so observe a paste first. */
  assign(layers: readonly AgeLayer[]): void {
    if (!canTrackAges(this.cells)) return;
    for (const { age, cells } of layers) {
      const birthTime = this.clock - limitAge(BigInt(age));
      forEachTile(intersection(cells, this.cells), (x, y, rows) => {
        const times = this.tableAt(x, y);
        for (let row = 0; row < TILE_SIZE; row++) {
          for (let word = rows[row] | 0; word !== 0; word &= word - 1) {
            times[row * TILE_SIZE + lowestBit(word)] = birthTime;
          }
        }
      });
    }
  }

  /** Entry k counts the cells whose age has k binary digits: 0, 1, 2–3, 4–7 and so on. */
  histogram(): number[] | null {
    if (!canTrackAges(this.cells)) return null;
    const counts = new Array<number>(33).fill(0);
    this.forEachAge(this.cells, (age) => counts[32 - Math.clz32(age)]++);
    return counts;
  }

  private noteChanges(before: Cells, after: Cells): Turnover {
    const turnover = { births: 0, deaths: 0, lifespans: 0 };
    const { clock } = this;
    forEachChangedTile(before, after, (x, y, oldRows, newRows) => {
      const times = this.tableAt(x, y);
      let alive = 0;
      for (let row = 0; row < TILE_SIZE; row++) {
        alive |= newRows[row];
        for (let dead = oldRows[row] & ~newRows[row]; dead !== 0; dead &= dead - 1) {
          turnover.deaths++;
          turnover.lifespans += clock - times[row * TILE_SIZE + lowestBit(dead)];
        }
        for (let born = newRows[row] & ~oldRows[row]; born !== 0; born &= born - 1) {
          turnover.births++;
          times[row * TILE_SIZE + lowestBit(born)] = clock;
        }
      }
      if (alive === 0) this.birthTimes.delete(tileKey(x, y));
    });
    return turnover;
  }

  private moveClock(by: bigint): void {
    if (by >= 0n && this.clock + Number(by) < MAX_AGE / 2) {
      this.clock += Number(by);
      return;
    }
    const step = by < 0n ? Number(by) : limitAge(by);
    const fromZero = (time: number): number => {
      const age = Math.max(0, this.clock - time + step);
      return age > MAX_AGE ? -limitAge(BigInt(age)) : -age;
    };
    for (const times of this.birthTimes.values()) {
      for (let i = 0; i < times.length; i++) times[i] = fromZero(times[i]);
    }
    this.firstBirthTime = fromZero(this.firstBirthTime);
    this.clock = 0;
  }

  private tableAt(x: number, y: number): Int32Array {
    const key = tileKey(x, y);
    let times = this.birthTimes.get(key);
    if (!times) this.birthTimes.set(key, (times = new Int32Array(TILE_SIZE ** 2).fill(this.firstBirthTime)));
    return times;
  }

  private forEachAge(cells: Cells, visit: (age: number, x: number, y: number) => void, region?: Rect): void {
    const { clock, firstBirthTime } = this;
    const visitTile = (left: number, top: number, rows: Uint32Array): void => {
      const times = this.birthTimes.get(tileKey(left, top));
      for (let y = 0; y < TILE_SIZE; y++) {
        for (let word = rows[y] | 0; word !== 0; word &= word - 1) {
          const x = lowestBit(word);
          visit(clock - (times ? times[y * TILE_SIZE + x] : firstBirthTime), left + x, top + y);
        }
      }
    };
    forEachTile(cells, visitTile, region);
  }
}

function limitAge(age: bigint): number {
  return age <= MAX_AGE ? Number(age) : MAX_AGE + Number((age - BigInt(MAX_AGE)) % WHEEL_TURN);
}
