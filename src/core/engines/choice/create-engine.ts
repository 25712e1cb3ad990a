import type { Rect } from '../../base';
import type { Field, SampleWindow, TileVisitor } from '../../cells';
import { alternates, type World } from '../../rule';
import type { Engine } from '../engine';
import { DEFAULT_MEMORY_BYTES, MOST_MEMORY_BYTES, OutOfRoomError } from '../limits';
import { hasKernelFor } from '../programs';
import { createPlainEngine, LoneTileEngine, SlicedEngine, TILES } from '../steppers';
import { CycleFinder } from './cycle-finder';
import { type EngineKind, EnginePolicy, ENGINES } from './engine-policy';

/** A bounded board is watched for a cycle only when stepping to the end would be more work than this. */
const LONG_WAIT = 200e6;

/** An engine that hands the pattern to whichever real engine suits it at the moment. */
export function createEngine(world: World, options: { readonly memoryBytes?: number } = {}): Engine {
  return new Chooser(world, Math.min(options.memoryBytes ?? DEFAULT_MEMORY_BYTES, MOST_MEMORY_BYTES));
}

/** For runs that are short, or read at every generation, where a trial of HashLife is only a loss. */
export function createShortRunEngine(world: World, options: { readonly memoryBytes?: number } = {}): Engine {
  const memoryBytes = Math.min(options.memoryBytes ?? DEFAULT_MEMORY_BYTES, MOST_MEMORY_BYTES);
  return suitsTiles(world, memoryBytes) ? TILES.create(world, memoryBytes) : createEngine(world, options);
}

/** Null where there is none: on a board, under a rule that is not binary, or on a host without a kernel. */
export function createLoneTileEngine(world: World, memoryBytes: number): LoneTileEngine | null {
  return world.rule.kind === 'binary' && suitsTiles(world, memoryBytes)
    ? new LoneTileEngine(world, memoryBytes)
    : null;
}

function suitsTiles(world: World, memoryBytes: number): boolean {
  return world.boundary.kind === 'infinite' && hasKernelFor(world.rule) && TILES.supports(world, memoryBytes);
}

class Chooser extends SlicedEngine {
  private readonly policy: EnginePolicy;
  private kind: EngineKind = 'plain';
  private engine: SlicedEngine;
  private generation = 0n;
  private justLoaded = true;
  /** The engine that takes over once the cells have been copied for it. */
  private successor: EngineKind | null = null;
  /** Null on the infinite plane, where HashLife does better. */
  private cycles: CycleFinder | null = null;
  /** How far HashLife may still go on a bounded board before its distance from the edges is measured again. */
  private safeGenerations = 0n;

  constructor(
    world: World,
    private readonly memoryBytes: number,
  ) {
    super(world);
    this.engine = createPlainEngine(world, memoryBytes);
    this.policy = new EnginePolicy(world, memoryBytes);
  }

  get name(): string {
    return this.engine.name;
  }

  get heldBytes(): number {
    return this.engine.heldBytes;
  }

  private get isBounded(): boolean {
    return this.world.boundary.kind !== 'infinite';
  }

  load(cells: Field, generation = 0n): void {
    this.engine.load(cells, generation);
    this.generation = generation;
    this.justLoaded = true;
    this.successor = null;
    this.cycles = this.isBounded ? new CycleFinder(cells, alternates(this.world.rule)) : null;
    this.safeGenerations = 0n;
  }

  slice(generations: bigint): bigint {
    if (this.cycles?.wantsLook) {
      if (!this.engine.copySlice()) return 0n;
      this.cycles.look(this.engine.cells());
    }
    const skipped = this.cycles?.skippable(generations);
    if (skipped) {
      this.generation += skipped;
      return skipped;
    }
    this.policy.noteRequest(generations);
    const chosen = this.justLoaded
      ? this.policy.chooseAfterLoad(this.kind, this.engine, Number(generations))
      : (this.successor ?? this.policy.choose(this.kind, this.engine, Number(generations)));
    this.justLoaded = false;
    if (!chosen) return 0n;
    for (let kind = chosen; ;) {
      if (kind === 'hashlife' && !this.isClearOfEdges()) kind = 'tiles';
      try {
        return this.sliceWith(kind, generations);
      } catch (error) {
        const fallback = error instanceof OutOfRoomError && this.policy.chooseAfterFailure(kind, this.engine);
        if (!fallback) throw error;
        kind = fallback;
      }
    }
  }

  private isClearOfEdges(): boolean {
    if (!this.isBounded) return true;
    if (this.kind !== 'hashlife' || this.safeGenerations === 0n)
      this.safeGenerations = this.policy.safeLeap(this.engine);
    return this.safeGenerations > 0n;
  }

  private sliceWith(kind: EngineKind, generations: bigint): bigint {
    this.successor = kind === this.kind || this.engine.copySlice() ? null : kind;
    if (this.successor) return 0n;
    if (kind !== this.kind) this.switchTo(kind);
    const { engine, cycles } = this;
    const hashesInBounds = kind === 'hashlife' && this.isBounded;
    const wanted = kind === 'hashlife' ? this.policy.limitLeap(generations) : generations;
    const safe = hashesInBounds && this.safeGenerations < wanted ? this.safeGenerations : wanted;
    const before = engine.work;
    const done = engine.slice(cycles?.limit(safe) ?? safe);
    this.generation += done;
    const work = engine.work - before;
    if (hashesInBounds) this.safeGenerations -= done;
    this.policy.noteSlice(kind, work, done);
    const longWait = kind !== 'hashlife' && Number(generations - done) * this.policy.pace > LONG_WAIT;
    cycles?.note(done, work, longWait);
    return done;
  }

  private switchTo(kind: EngineKind): void {
    const cells = this.engine.cells();
    this.engine = ENGINES[kind].create(this.world, this.memoryBytes);
    this.engine.load(cells, this.generation);
    this.kind = kind;
    this.policy.noteSwitch(cells);
  }

  population(): bigint {
    return this.engine.population();
  }

  bounds(): Rect | null {
    return this.engine.bounds();
  }

  cells(): Field {
    return this.engine.cells();
  }

  override visitTiles(visit: TileVisitor): void {
    this.engine.visitTiles(visit);
  }

  copySlice(): boolean {
    return this.engine.copySlice();
  }

  sample(window: SampleWindow, spare?: Uint8Array): Uint8Array {
    return this.engine.sample(window, spare);
  }

  sampleStates(window: SampleWindow, spare?: Uint8Array): Uint8Array {
    return this.engine.sampleStates(window, spare);
  }
}
