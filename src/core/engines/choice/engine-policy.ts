import { countOf, type Field, tileCountOf } from '../../cells';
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
  HashLifeEngine,
  PLAIN_WORK_PER_CELL,
  SUMS,
  TileEngine,
  TILES,
  tileStepWork,
} from '../steppers';
import { isMostlyShared, looksRandom, repetitionOf, SOUP_DENSITY } from './outlook';

/*
 * Which engine should work next. Every cost here is work, as in `SlicedEngine.work`: about a nanosecond.
 * "Stepping" is going a generation at a time, by tiles or densely, and its "pace" is its work for one generation.
 *
 * The easy choices:
 * - The plain engine serves until there is enough to do to repay starting a kernel.
 * - Rules of a higher range have only running sums.
 * - A closed board is stepped densely or by tiles, whichever has the better pace.
 *
 * The hard one is HashLife. It starts slower than stepping, and is far faster once it has seen the pattern repeat.
 * Only trying shows whether that will happen, so it gets a trial:
 * - Its "excess" is its work less what stepping would have taken for the same generations.
 * - Its "allowance" is a share of what stepping would cost. The more regular the pattern looks, the larger the share.
 * - If the excess passes the allowance, the pattern goes back to tiles, and the next trial must be worth twice as much.
 *
 * A long jump on a promising pattern starts in HashLife at once, which spares starting the tiles.
 */

const PLAIN: EngineSpec = { name: 'Plain', supports: () => true, create: createPlainEngine };

export const ENGINES = { plain: PLAIN, tiles: TILES, dense: DENSE, hashlife: HASHLIFE, sums: SUMS };
export type EngineKind = keyof typeof ENGINES;

/** The work of starting an engine, and of moving one tile into it. */
const KERNEL_START = 150_000;
const MOVE_PER_TILE = 1500;

/**
 * The allowance as a share of stepping's cost. A "repetitive" pattern has many equal tiles. A "built" one, such as
 * a gun, has not, but is likely to repeat in time. A "chaotic" one is a soup, or is run in short steps.
 */
const TRIAL_SHARE = { repetitive: 0.5, built: 0.4, chaotic: 0.05 };
/** HashLife starts at nearly three times stepping's cost. Below this multiple it is catching up, and gets a double share. */
const LEARNING = 2;
/** Added to a repetitive pattern's allowance, since HashLife often has to see a whole period first. */
const WARM_UP = 50e6;
/** Added to a built pattern's allowance, since going back to tiles has a price of its own. */
const RETREAT = 12e6;
/** The smallest allowance that is worth a first trial. */
const LEAST_TRIAL = 3e6;
/** How far the excess may fall below zero, so that early gains cannot excuse a long loss. */
const MOST_SAVED = 200e6;
const LEAST_LEAP_ON_TRIAL = 64;

/** In fewer generations than this, HashLife seldom repays its slow start. */
const LONG_JUMP = 1000;
/** From about this many, it wins more often than it loses on LifeWiki's patterns, however few their cells. */
const VERY_LONG_JUMP = 1500;
/** HashLife pays sooner on a huge pattern, on which tiles wait for memory, and on a large one with many equal tiles. */
const LEAST_JUMP = { huge: 64, repetitive: 32 };
const MANY_TILES = 2048;
const HUGE_TILES = 16_384;
/** Tiles of fewer cells than this, on average, are alike only for holding a glider each, and are quick to step. */
const THIN = 14;
/** A soup of fewer cells soon settles, as any small seed does. */
const LEAST_SOUP = 2000;
/** HashLife knows no edges, so on a bounded board it runs only while they are at least this many cells away. */
const LEAST_CLEARANCE = 64;

/** A dense board with a pace under this is too quick for tiles to be worth a try. */
const QUICK_PACE = 1000;
/** The first move from a dense board to tiles runs cold code, which only this much stepping can repay. */
const SECOND_ENGINE = 50e6;
/** Tiles are tried once no more than this share of a dense board is changing. */
const QUIET = 0.3;

/** Counts of generations and tiles can pass the range of a number, and work must not become infinite. */
const finite = (count: number): number => Math.min(count, 1e100);
const tilesIn = (cells: Field): number => finite(Math.max(1, tileCountOf(cells.occupied)));
const moveWork = (tiles: number): number => KERNEL_START + tiles * MOVE_PER_TILE;

export class EnginePolicy {
  /** Stepping's latest pace, and how many tiles there were then. */
  pace = 0;
  private tiles = 1;
  /** The work of the present engine since it took over. */
  private spent = 0;
  /** How much of that its rival would have spared: stepping for HashLife, and the dense engine for tiles. */
  private excess = 0;
  /** The `spent` at which the next look at all the tiles is affordable. */
  private nextCheck = 0;

  /** A request is one call to advance. These generations are left of the latest, and any other number starts a new one. */
  private unfinished = 0n;
  /** Stepping's work in this request, and in earlier ones. Many short requests earn a trial as a long one does. */
  private steppedInRequest = 0;
  private steppedSinceTrial = 0;

  private trialShare = TRIAL_SHARE.chaotic;
  private allowance = 0;
  /** The smallest allowance that is worth the next trial. */
  private leastTrial = LEAST_TRIAL;
  /** HashLife's work on the leap under way, and the last leap's work as a multiple of stepping's. */
  private leapWork = 0;
  private leapCost = Infinity;
  /** The generations for which the excess was reckoned at `pace`, which is too low if the pattern has grown. */
  private hashedAtPace = 0;
  private isSoup = false;
  /** The cells that a trial began with. A look for repetition is put off until it would save the trial. */
  private unjudged: Field | null = null;

  /** Tiles are not tried until dense stepping has cost this many times as much as moving to them. */
  private densePatience = 10;
  /** The engines that have run out of room for these cells. */
  private readonly failed = new Set<EngineKind>();

  constructor(
    private readonly world: World,
    private readonly memoryBytes: number,
  ) {}

  /** For cells that have just been loaded. Most loads are small edits, so past trials still count for half. */
  chooseAfterLoad(kind: EngineKind, engine: Engine, remaining: number): EngineKind | null {
    const cells = engine.cells();
    this.failed.clear();
    this.leastTrial = Math.max(LEAST_TRIAL, this.leastTrial / 2);
    this.pace *= tilesIn(cells) / this.tiles;
    this.tiles = tilesIn(cells);
    this.isSoup = false;
    this.unjudged = null;
    this.allowance = 0;
    if (kind === 'hashlife' || kind === 'dense') return kind;
    const share = this.shareWithoutTiles(engine, remaining);
    if (!share || !this.mayUseHashLife(engine))
      return kind === 'plain' ? this.choose(kind, engine, remaining) : kind;
    this.pace = this.paceOfBusyTiles(cells);
    this.trialShare = share;
    return 'hashlife';
  }

  /** The share for a trial of HashLife that starts at once, or 0 if the cells should go to tiles first. */
  private shareWithoutTiles(engine: Engine, remaining: number): number {
    const cells = engine.cells();
    if (!cells.occupied.root) return 0;
    if (!fitsInTiles(this.world.rule, cells, this.memoryBytes)) return TRIAL_SHARE.repetitive;
    if (this.isLongBuiltJump(engine, remaining)) {
      this.unjudged = cells;
      return TRIAL_SHARE.built;
    }
    const isThin = this.tiles < HUGE_TILES && countOf(cells.occupied) < THIN * this.tiles;
    return !isThin && isRepetitive(cells, remaining) ? TRIAL_SHARE.repetitive : 0;
  }

  private isLongBuiltJump(engine: Engine, remaining: number): boolean {
    const cells = engine.cells();
    const { tiles } = this;
    const leastJump = tiles >= HUGE_TILES ? LEAST_JUMP.huge : LONG_JUMP;
    if (remaining < leastJump || (this.looksLikeSoup(countOf(cells.occupied), tiles) && looksRandom(cells)))
      return false;
    const steppingWork = finite(remaining) * this.paceOfBusyTiles(cells);
    const isWorthIt =
      tiles >= HUGE_TILES ||
      remaining >= VERY_LONG_JUMP ||
      TRIAL_SHARE.built * steppingWork >= this.leastAllowance + LEAST_TRIAL;
    return isWorthIt && this.clearance(engine) >= remaining;
  }

  /** Never under a rule file, where a dense pattern is more often made of wires. */
  private looksLikeSoup(population: number | bigint, tiles: number): boolean {
    return this.world.rule.kind !== 'tree' && population > Math.max(LEAST_SOUP, SOUP_DENSITY * tiles);
  }

  private get leastAllowance(): number {
    return this.leastTrial + 2 * moveWork(this.tiles);
  }

  /** The engine for the next slice. Null asks to be called again, while the cells are being copied for a look. */
  choose(kind: EngineKind, engine: Engine, remaining: number): EngineKind | null {
    if (this.world.rule.kind === 'range') return kind === 'sums' || this.mayUse('sums') ? 'sums' : kind;
    if (engine instanceof TileEngine) {
      this.tiles = Math.max(1, engine.tileCount);
      if (this.excess > moveWork(this.tiles) && this.mayUse('dense')) return 'dense';
      return this.isHashLifeWorthTrying(engine, remaining) ? 'hashlife' : kind;
    }
    if (engine instanceof HashLifeEngine) {
      if (this.isWithinAllowance(engine, remaining) || this.provesRepetitive()) return kind;
      if (!engine.copySlice()) return null;
      return this.hasFailedTrial(engine, remaining) ? 'tiles' : kind;
    }
    if (engine instanceof DenseEngine) return this.hasQuietened(engine, remaining) ? 'tiles' : kind;
    const cells = engine.cells();
    const work = finite(countOf(cells.occupied)) * PLAIN_WORK_PER_CELL * finite(remaining);
    if (!cells.occupied.root || this.spent + work < KERNEL_START || !this.mayUse('tiles')) return kind;
    // Twice the occupied tiles, since they wake their neighbors, and a little more for the board's edges.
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
    this.spent = this.excess = this.nextCheck = this.allowance = this.leapWork = this.hashedAtPace = 0;
    this.leapCost = Infinity;
  }

  noteRequest(generations: bigint): void {
    if (generations === this.unfinished) return;
    this.unfinished = generations;
    this.steppedSinceTrial += this.steppedInRequest;
    this.steppedInRequest = this.allowance = 0;
  }

  noteSlice(kind: EngineKind, work: number, done: bigint): void {
    const generations = finite(Number(done));
    this.unfinished -= done;
    this.spent += work;
    if (kind === 'hashlife') {
      this.excess = Math.max(-MOST_SAVED, this.excess + work - generations * this.pace);
      this.leapWork += work;
      if (generations === 0) return;
      this.leapCost = this.leapWork / (generations * this.pace);
      this.leapWork = 0;
      this.hashedAtPace = this.excess > 0 ? this.hashedAtPace + generations : 0;
    } else if (kind !== 'plain' && generations > 0) {
      this.pace = work / generations;
      this.steppedInRequest += work;
      if (kind === 'tiles' && this.mayUse('dense')) {
        this.excess = Math.max(0, this.excess + work - generations * densePace(this.world));
      }
    }
  }

  /** If a trial fails, the work on its unfinished leap is lost. So leaps are kept short until HashLife is ahead. */
  limitLeap(generations: bigint): bigint {
    if (this.leapCost < 1 || generations <= LEAST_LEAP_ON_TRIAL) return generations;
    const affordable = Math.max(LEAST_LEAP_ON_TRIAL, finite(this.allowance / Math.max(1, 4 * this.pace)));
    const limit = BigInt(2 ** Math.floor(Math.log2(affordable)));
    return limit < generations ? limit : generations;
  }

  /** The longest leap that HashLife may take on a bounded board now, or 0 if an edge is too near. */
  safeLeap(engine: Engine): bigint {
    const clearance = this.clearance(engine);
    return clearance < LEAST_CLEARANCE ? 0n : BigInt(2 ** Math.floor(Math.log2(finite(clearance) - 1)));
  }

  /** How many generations the pattern can run before any edge could matter. */
  private clearance(engine: Engine): number {
    if (this.world.boundary.kind === 'infinite') return Infinity;
    const box = engine.bounds();
    // Leaps on a board are of limited length, and an empty one is quicker left to tiles.
    if (!box) return 0;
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
    return tilesIn(cells) * tileStepWork(programOf(this.world.rule).blockWork, tilesIn(cells));
  }

  private steppingWork(remaining: number): number {
    return this.steppedSinceTrial + finite(remaining) * this.pace;
  }

  private isHashLifeWorthTrying(engine: TileEngine, remaining: number): boolean {
    const least = this.leastAllowance;
    const steppingWork = this.steppingWork(remaining);
    if (TRIAL_SHARE.repetitive * steppingWork < least || this.spent < this.nextCheck) return false;
    // Measuring repetition reads every tile, so it is done only now and then.
    this.nextCheck = this.spent + moveWork(this.tiles);
    if (engine.repetition() > 0.5) {
      this.trialShare = TRIAL_SHARE.repetitive;
    } else if (remaining < LONG_JUMP) {
      this.trialShare = TRIAL_SHARE.chaotic;
      if (this.trialShare * this.steppedSinceTrial < least) return false;
    } else {
      this.isSoup ||= this.looksLikeSoup(engine.population(), this.tiles);
      this.trialShare = this.isSoup ? TRIAL_SHARE.chaotic : TRIAL_SHARE.built;
      // HashLife needs this much to see even a small machine repeat.
      if (this.trialShare * steppingWork < least + LEAST_TRIAL) return false;
    }
    if (this.trialShare * steppingWork < least || !this.mayUse('hashlife')) return false;
    const clearance = this.clearance(engine);
    return clearance >= LEAST_CLEARANCE && finite(clearance) * this.pace > least;
  }

  private hasQuietened(engine: DenseEngine, remaining: number): boolean {
    if (
      this.pace < QUICK_PACE ||
      Math.max(this.spent, finite(remaining) * this.pace) < SECOND_ENGINE ||
      this.spent < Math.max(this.nextCheck, this.densePatience * moveWork(this.tiles))
    )
      return false;
    this.nextCheck = this.spent + moveWork(this.tiles) + 20 * this.pace;
    if (engine.activity() > QUIET || !this.mayUse('tiles')) return false;
    this.densePatience *= 2;
    return true;
  }

  private isWithinAllowance(engine: HashLifeEngine, remaining: number): boolean {
    const isBuilt = this.trialShare === TRIAL_SHARE.built;
    const warmUp = this.trialShare === TRIAL_SHARE.repetitive ? WARM_UP : isBuilt ? RETREAT : 0;
    const patience = isBuilt && this.leapCost < LEARNING ? 2 : 1;
    const share = Math.max(patience * this.trialShare * this.steppingWork(remaining), moveWork(this.tiles));
    this.allowance = Math.max(this.allowance, share + warmUp);
    return this.excess - finite(engine.leapUnderWay) * this.pace <= this.allowance;
  }

  private provesRepetitive(): boolean {
    const cells = this.unjudged;
    this.unjudged = null;
    if (!cells || !isRepetitive(cells, Infinity)) return false;
    this.trialShare = TRIAL_SHARE.repetitive;
    return true;
  }

  /** For a trial that is over its allowance. It goes on if growth explains the excess, or tiles have no room. */
  private hasFailedTrial(engine: HashLifeEngine, remaining: number): boolean {
    const cells = engine.cells();
    const growth = tilesIn(cells) / this.tiles;
    this.isSoup ||= this.looksLikeSoup(engine.population(), tilesIn(cells));
    // What was taken for a machine has grown into a soup, so its trial was too generous.
    const isMisjudged = this.isSoup && this.trialShare === TRIAL_SHARE.built;
    if (growth > 1.1 && !isMisjudged) {
      // Stepping would have slowed as the pattern grew, so HashLife may not have lost at all.
      this.excess -= (this.hashedAtPace * this.pace * (growth - 1)) / 2;
      if (growth > 2) this.excess = Math.min(0, this.excess);
      this.pace *= growth;
      this.tiles = tilesIn(cells);
      this.hashedAtPace = 0;
      if (this.isWithinAllowance(engine, remaining)) return false;
    }
    if (!this.mayUse('tiles') || !fitsInTiles(this.world.rule, cells, this.memoryBytes)) {
      this.excess = -MOST_SAVED;
      return false;
    }
    this.leastTrial = 2 * Math.max(this.leastTrial, this.excess);
    this.steppedSinceTrial = this.steppedInRequest = 0;
    return true;
  }
}

function isRepetitive(cells: Field, generations: number): boolean {
  const tiles = tilesIn(cells);
  return (
    (tiles >= HUGE_TILES && isMostlyShared(cells)) ||
    (tiles >= MANY_TILES && generations >= LEAST_JUMP.repetitive && repetitionOf(cells) > 0.5)
  );
}
