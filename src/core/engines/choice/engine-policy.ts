import { countOf, type Field, tileCountOf, walkSquares } from '../../cells';
import type { World } from '../../rule';
import type { Engine } from '../engine';
import { hasKernelFor, programOf } from '../programs';
import {
  createPlainEngine,
  DENSE,
  DenseEngine,
  densePace,
  type EngineSpec,
  extentOf,
  fitsInTiles,
  HASHLIFE,
  PLAIN_WORK_PER_CELL,
  SUMS,
  TILE_OVERHEAD,
  TileEngine,
  TILES,
} from '../steppers';

/*
 * Which engine should work next. All amounts are work, as in `SlicedEngine.work`; a pace is work a generation.
 *
 * The plain engine serves until a kernel would repay its start. Higher ranges then have only running sums. A
 * closed board is stepped densely or by tiles, whichever pace is better. Whether HashLife will pay cannot be
 * known without trying, and it begins by losing, so it gets a trial with an allowance: a share of what
 * stepping has cost since the last trial and would cost to finish the request. The share is larger where the
 * busy tiles repeat each other. HashLife stays while its work in excess of stepping's pace is within the
 * allowance. Each failed trial doubles the least allowance that is worth another, so a pattern that never
 * suits HashLife loses little.
 */

const PLAIN: EngineSpec = { name: 'Plain', supports: () => true, create: createPlainEngine };

export const ENGINES = { plain: PLAIN, tiles: TILES, dense: DENSE, hashlife: HASHLIFE, sums: SUMS };
export type EngineKind = keyof typeof ENGINES;

const KERNEL_START = 150_000;
const MOVE_PER_TILE = 1500;
const TRIAL_SHARE = { repetitive: 0.5, chaotic: 0.05 };
const LEAST_TRIAL = 3e6;
/** Added to the allowance for a repetitive pattern, which HashLife often needs a whole period to learn. */
const WARM_UP = 50e6;
/** How much of a good past HashLife may draw on, once it has stopped paying. */
const MOST_SAVED = 200e6;
/** HashLife knows no edges, so on a bounded board it runs only while they are at least this far off. */
const LEAST_CLEARANCE = 64;
const MANY_TILES = 16_384;
/** Tiles cannot beat a dense board that is as quick as this by enough to matter. */
const QUICK_PACE = 1000;
/** The share of a board that may be changing, at most, for tiles to be worth a try. */
const QUIET = 0.3;

/** Counts of generations and tiles can pass the range of a number, and work must not become infinite. */
const finite = (count: number): number => Math.min(count, 1e100);
const tilesIn = (cells: Field): number => finite(Math.max(1, tileCountOf(cells.occupied)));
const moveWork = (tiles: number): number => KERNEL_START + tiles * MOVE_PER_TILE;

export class EnginePolicy {
  /** Stepping's latest pace, and how many tiles there were then. */
  pace = 0;
  private tiles = 1;
  /** The work of the present engine since it took over, and how much of it another would have spared. */
  private spent = 0;
  private excess = 0;
  private steppedSinceTrial = 0;
  private leastTrial = LEAST_TRIAL;
  private trialShare = TRIAL_SHARE.chaotic;
  private nextCheck = 0;
  /** Tiles are not tried until dense stepping has cost this many times as much as moving to them. */
  private densePatience = 10;
  private readonly failed = new Set<EngineKind>();

  constructor(
    private readonly world: World,
    private readonly memoryBytes: number,
  ) {}

  /** For cells that have just been loaded. Most loads are small edits, so what was learned is only weakened. */
  chooseAfterLoad(kind: EngineKind, engine: Engine, remaining: number): EngineKind {
    const cells = engine.cells();
    this.failed.clear();
    this.leastTrial = Math.max(LEAST_TRIAL, this.leastTrial / 2);
    this.pace *= tilesIn(cells) / this.tiles;
    this.tiles = tilesIn(cells);
    if (kind === 'hashlife' || kind === 'dense') return kind;
    const flattens =
      fitsInTiles(this.world.rule, cells, this.memoryBytes) &&
      (this.tiles < MANY_TILES || !isMostlyShared(cells));
    if (flattens || !this.mayUseHashLife(engine))
      return kind === 'plain' ? this.choose(kind, engine, remaining) : kind;
    this.pace = this.paceOfBusyTiles(cells);
    this.trialShare = TRIAL_SHARE.repetitive;
    return 'hashlife';
  }

  choose(kind: EngineKind, engine: Engine, remaining: number): EngineKind {
    if (this.world.rule.kind === 'range') return kind === 'sums' || this.mayUse('sums') ? 'sums' : kind;
    if (engine instanceof TileEngine) {
      this.tiles = Math.max(1, engine.tileCount);
      if (this.excess > moveWork(this.tiles) && this.mayUse('dense')) return 'dense';
      return this.isHashLifeWorthTrying(engine, remaining) ? 'hashlife' : kind;
    }
    if (kind === 'hashlife') {
      const warmUp = this.trialShare === TRIAL_SHARE.repetitive ? WARM_UP : 0;
      const allowance =
        Math.max(this.trialShare * this.steppingWork(remaining), moveWork(this.tiles)) + warmUp;
      return this.excess > allowance && this.hasFailedTrial(engine.cells()) ? 'tiles' : kind;
    }
    if (engine instanceof DenseEngine) return this.hasQuietened(engine) ? 'tiles' : kind;
    const cells = engine.cells();
    const work = finite(countOf(cells.occupied)) * PLAIN_WORK_PER_CELL * finite(remaining);
    if (!cells.occupied.root || this.spent + work < KERNEL_START || !this.mayUse('tiles')) return kind;
    // Tiles wake their neighbors, and on a small board most of them are at a seam.
    const tilePace = 2 * this.paceOfBusyTiles(cells) + QUICK_PACE;
    return this.mayUse('dense') && densePace(this.world) < tilePace ? 'dense' : 'tiles';
  }

  /** The engine to try after one has run out of room, or null if none is left. */
  chooseAfterFailure(kind: EngineKind, engine: Engine): EngineKind | null {
    this.failed.add(kind);
    const stepping = (['dense', 'tiles'] as const).find((other) => this.mayUse(other));
    const next = stepping ?? (this.mayUseHashLife(engine) ? 'hashlife' : null);
    if (!next) this.failed.clear();
    return next;
  }

  noteSwitch(cells: Field): void {
    this.tiles = tilesIn(cells);
    this.spent = this.excess = this.nextCheck = 0;
  }

  noteSlice(kind: EngineKind, work: number, generations: number): void {
    this.spent += work;
    if (kind === 'hashlife') {
      this.excess = Math.max(-MOST_SAVED, this.excess + work - finite(generations) * this.pace);
    } else if (kind !== 'plain' && generations > 0) {
      this.pace = work / finite(generations);
      this.steppedSinceTrial += work;
      if (kind === 'tiles' && this.mayUse('dense')) {
        this.excess = Math.max(0, this.excess + work - generations * densePace(this.world));
      }
    }
  }

  /** The longest leap that HashLife may take on a bounded board now, or 0 if an edge is too near. */
  safeLeap(engine: Engine): bigint {
    const clearance = this.clearance(engine);
    return clearance < LEAST_CLEARANCE ? 0n : BigInt(2 ** Math.floor(Math.log2(finite(clearance) - 1)));
  }

  /** How many generations the pattern can run before any edge could matter. */
  private clearance(engine: Engine): number {
    const box = this.world.boundary.kind === 'infinite' ? null : engine.bounds();
    if (!box) return Infinity;
    const { left, top, right, bottom } = extentOf(this.world);
    return Math.min(box.x - left, box.y - top, right - box.x - box.width, bottom - box.y - box.height);
  }

  private mayUse(kind: EngineKind): boolean {
    const { world, memoryBytes } = this;
    return !this.failed.has(kind) && ENGINES[kind].supports(world, memoryBytes) && hasKernelFor(world.rule);
  }

  private mayUseHashLife(engine: Engine): boolean {
    return this.mayUse('hashlife') && this.clearance(engine) >= LEAST_CLEARANCE;
  }

  private paceOfBusyTiles(cells: Field): number {
    return tilesIn(cells) * (programOf(this.world.rule).blockWork + TILE_OVERHEAD);
  }

  private steppingWork(remaining: number): number {
    return this.steppedSinceTrial + finite(remaining) * this.pace;
  }

  private isHashLifeWorthTrying(engine: TileEngine, remaining: number): boolean {
    const least = this.leastTrial + 2 * moveWork(this.tiles);
    const steppingWork = this.steppingWork(remaining);
    if (TRIAL_SHARE.repetitive * steppingWork < least || this.spent < this.nextCheck) return false;
    // Measuring repetition looks at every tile, so it waits its turn.
    this.nextCheck = this.spent + moveWork(this.tiles);
    this.trialShare = engine.repetition() > 0.5 ? TRIAL_SHARE.repetitive : TRIAL_SHARE.chaotic;
    if (this.trialShare * steppingWork < least || !this.mayUse('hashlife')) return false;
    const clearance = this.clearance(engine);
    return clearance >= LEAST_CLEARANCE && finite(clearance) * this.pace > least;
  }

  private hasQuietened(engine: DenseEngine): boolean {
    if (
      this.pace < QUICK_PACE ||
      this.spent < Math.max(this.nextCheck, this.densePatience * moveWork(this.tiles))
    )
      return false;
    this.nextCheck = this.spent + moveWork(this.tiles) + 20 * this.pace;
    if (engine.activity() > QUIET || !this.mayUse('tiles')) return false;
    this.densePatience *= 2;
    return true;
  }

  private hasFailedTrial(cells: Field): boolean {
    const growth = tilesIn(cells) / this.tiles;
    if (growth > 1.5) {
      // Stepping would have slowed as the pattern grew, so HashLife may not have lost at all.
      this.pace *= growth;
      this.tiles = tilesIn(cells);
      this.excess = 0;
      return false;
    }
    if (!this.mayUse('tiles') || !fitsInTiles(this.world.rule, cells, this.memoryBytes)) {
      this.excess = -MOST_SAVED;
      return false;
    }
    this.leastTrial = 2 * Math.max(this.leastTrial, this.excess);
    this.steppedSinceTrial = 0;
    return true;
  }
}

/** Whether the first few thousand distinct squares stand for many more tiles than that. */
function isMostlyShared(cells: Field): boolean {
  const seen = new Set<number>();
  let repeatedTiles = 0;
  walkSquares(cells.occupied, undefined, (node) => {
    if (seen.has(node.id)) repeatedTiles += node.tiles;
    if (seen.has(node.id) || seen.size >= MANY_TILES / 4) return false;
    seen.add(node.id);
    return true;
  });
  return repeatedTiles > seen.size;
}
