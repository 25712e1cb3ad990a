import { type Cells, countOf, tileCountOf, walkSquares } from '../cells';
import type { World } from '../rule';
import { DenseEngine, densePace, fitsDensely } from './dense-engine';
import type { Engine } from './engine';
import { extentOf } from './extent';
import { isKernelAvailable } from './kernel';
import { PLAIN_WORK_PER_CELL } from './plain-engine';
import { programOf } from './rule-program';
import { fitsInTiles, TILE_OVERHEAD, TileEngine } from './tile-engine';

/*
 * Which engine should work next. All amounts are work, as in `SlicedEngine.work`; a pace is work a generation.
 *
 * The plain engine serves until a kernel would repay its start. A closed board is stepped densely or by
 * tiles, whichever pace is better. Whether HashLife will pay cannot be known without trying, and it begins
 * by losing, so it runs on a loan: a share of what stepping has cost since the last try and would cost to
 * finish the request. The share is larger where the busy tiles repeat each other. HashLife stays while its
 * debt against stepping's pace is within the loan. Each default doubles the least loan that is worth a try,
 * so a pattern that never suits it loses little.
 */

export type EngineKind = 'plain' | 'tiles' | 'dense' | 'hashlife';

const KERNEL_START = 150_000;
const MOVE_PER_TILE = 1500;
const LOAN_SHARE = { repetitive: 0.5, chaotic: 0.05 };
const LEAST_LOAN = 3e6;
/** Added to the loan for a repetitive pattern, which HashLife often needs a whole period to learn. */
const WARM_UP = 50e6;
/** How much of a good past HashLife may draw on, once it has stopped paying. */
const MOST_SAVINGS = 200e6;
/** HashLife knows no edges, so on a bounded board it runs only while they are at least this far off. */
const LEAST_CLEARANCE = 64;
const MANY_TILES = 16_384;
/** Tiles cannot beat a dense board that is as quick as this by enough to matter. */
const QUICK_PACE = 1000;
/** The share of a board that may be changing, at most, for tiles to be worth a try. */
const QUIET = 0.3;

/** Counts of generations and tiles can pass the range of a number, and work must not become infinite. */
const finite = (count: number): number => Math.min(count, 1e100);
const tilesIn = (cells: Cells): number => finite(Math.max(1, tileCountOf(cells)));
const moveWork = (tiles: number): number => KERNEL_START + tiles * MOVE_PER_TILE;

export class EnginePolicy {
  /** Stepping's latest pace, and how many tiles there were then. */
  pace = 0;
  private tiles = 1;
  /** The work of the present engine since it took over, and how much of it another would have spared. */
  private spent = 0;
  private debt = 0;
  private steppedSinceLoan = 0;
  private leastLoan = LEAST_LOAN;
  private loanShare = LOAN_SHARE.chaotic;
  private nextAppraisal = 0;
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
    this.leastLoan = Math.max(LEAST_LOAN, this.leastLoan / 2);
    this.pace *= tilesIn(cells.occupied) / this.tiles;
    this.tiles = tilesIn(cells.occupied);
    if (kind === 'hashlife' || kind === 'dense') return kind;
    const flattens =
      fitsInTiles(cells.occupied, this.memoryBytes) &&
      (this.tiles < MANY_TILES || !isMostlyShared(cells.occupied));
    if (flattens || !this.mayHash(engine))
      return kind === 'plain' ? this.choose(kind, engine, remaining) : kind;
    this.pace = this.paceOfBusyTiles(cells.occupied);
    this.loanShare = LOAN_SHARE.repetitive;
    return 'hashlife';
  }

  choose(kind: EngineKind, engine: Engine, remaining: number): EngineKind {
    if (engine instanceof TileEngine) {
      this.tiles = Math.max(1, engine.tileCount);
      if (this.debt > moveWork(this.tiles) && this.mayUse('dense')) return 'dense';
      return this.deservesLoan(engine, remaining) ? 'hashlife' : kind;
    }
    if (kind === 'hashlife') {
      const warmUp = this.loanShare === LOAN_SHARE.repetitive ? WARM_UP : 0;
      const loan = Math.max(this.loanShare * this.stake(remaining), moveWork(this.tiles)) + warmUp;
      return this.debt > loan && this.hasDefaulted(engine.cells().occupied) ? 'tiles' : kind;
    }
    if (engine instanceof DenseEngine) return this.hasQuietened(engine) ? 'tiles' : kind;
    const cells = engine.cells();
    const work = finite(countOf(cells.occupied)) * PLAIN_WORK_PER_CELL * finite(remaining);
    if (!cells.occupied.root || this.spent + work < KERNEL_START || !isKernelAvailable()) return kind;
    // Tiles wake their neighbors, and on a small board most of them are at a seam.
    const tilePace = 2 * this.paceOfBusyTiles(cells.occupied) + QUICK_PACE;
    return this.mayUse('dense') && densePace(this.world) < tilePace ? 'dense' : 'tiles';
  }

  /** The engine to try after one has run out of room, or null if none is left. */
  chooseAfterFailure(kind: EngineKind, engine: Engine): EngineKind | null {
    this.failed.add(kind);
    const stepping = (['dense', 'tiles'] as const).find((other) => this.mayUse(other));
    const next = stepping ?? (this.mayHash(engine) ? 'hashlife' : null);
    if (!next) this.failed.clear();
    return next;
  }

  noteSwitch(cells: Cells): void {
    this.tiles = tilesIn(cells);
    this.spent = this.debt = this.nextAppraisal = 0;
  }

  noteSlice(kind: EngineKind, work: number, generations: number): void {
    this.spent += work;
    if (kind === 'hashlife') {
      this.debt = Math.max(-MOST_SAVINGS, this.debt + work - finite(generations) * this.pace);
    } else if (kind !== 'plain' && generations > 0) {
      this.pace = work / finite(generations);
      this.steppedSinceLoan += work;
      if (kind === 'tiles' && this.mayUse('dense')) {
        this.debt = Math.max(0, this.debt + work - generations * densePace(this.world));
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
    if (this.failed.has(kind) || !isKernelAvailable()) return false;
    return kind !== 'dense' || fitsDensely(this.world, this.memoryBytes);
  }

  private mayHash(engine: Engine): boolean {
    return this.mayUse('hashlife') && this.clearance(engine) >= LEAST_CLEARANCE;
  }

  private paceOfBusyTiles(cells: Cells): number {
    return tilesIn(cells) * (programOf(this.world.rule).blockWork + TILE_OVERHEAD);
  }

  private stake(remaining: number): number {
    return this.steppedSinceLoan + finite(remaining) * this.pace;
  }

  private deservesLoan(engine: TileEngine, remaining: number): boolean {
    const least = this.leastLoan + 2 * moveWork(this.tiles);
    const stake = this.stake(remaining);
    if (LOAN_SHARE.repetitive * stake < least || this.spent < this.nextAppraisal) return false;
    // Appraising looks at every tile, so it waits its turn.
    this.nextAppraisal = this.spent + moveWork(this.tiles);
    this.loanShare = engine.repetition() > 0.5 ? LOAN_SHARE.repetitive : LOAN_SHARE.chaotic;
    if (this.loanShare * stake < least || !this.mayUse('hashlife')) return false;
    const clearance = this.clearance(engine);
    return clearance >= LEAST_CLEARANCE && finite(clearance) * this.pace > least;
  }

  private hasQuietened(engine: DenseEngine): boolean {
    if (
      this.pace < QUICK_PACE ||
      this.spent < Math.max(this.nextAppraisal, this.densePatience * moveWork(this.tiles))
    )
      return false;
    this.nextAppraisal = this.spent + moveWork(this.tiles) + 20 * this.pace;
    if (engine.activity() > QUIET || !this.mayUse('tiles')) return false;
    this.densePatience *= 2;
    return true;
  }

  private hasDefaulted(cells: Cells): boolean {
    const growth = tilesIn(cells) / this.tiles;
    if (growth > 1.5) {
      // Stepping would have slowed as the pattern grew, so the debt may be none.
      this.pace *= growth;
      this.tiles = tilesIn(cells);
      this.debt = 0;
      return false;
    }
    if (!this.mayUse('tiles') || !fitsInTiles(cells, this.memoryBytes)) {
      this.debt = -MOST_SAVINGS;
      return false;
    }
    this.leastLoan = 2 * Math.max(this.leastLoan, this.debt);
    this.steppedSinceLoan = 0;
    return true;
  }
}

/** Whether the first few thousand distinct squares stand for many more tiles than that. */
function isMostlyShared(cells: Cells): boolean {
  const seen = new Set<number>();
  let repeatedTiles = 0;
  walkSquares(cells, undefined, (node) => {
    if (seen.has(node.id)) repeatedTiles += node.tiles;
    if (seen.has(node.id) || seen.size >= MANY_TILES / 4) return false;
    seen.add(node.id);
    return true;
  });
  return repeatedTiles > seen.size;
}
