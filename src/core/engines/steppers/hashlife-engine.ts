import type { Rect, Steps } from '../../base';
import { type Field, levelOf, type SampleWindow } from '../../cells';
import type { World } from '../../rule';
import { outOfMemory, tooWide } from '../limits';
import { KernelEngine } from './kernel-engine';
import { contentsWithPlanes, type NodeContents, TWO_STATE_CONTENTS } from './node-contents';
import { NodeTree, UNFINISHED } from './node-tree';
import { type EngineSpec, SLICE_WORK } from './sliced-engine';

/** Populations and coordinates must stay within the range of a number. */
const HIGHEST_LEVEL = 1020;
const LONGEST_LEAP = 2 ** (HIGHEST_LEVEL - 4);
const SHORTEST_LEAP = 8;
const FIRST_LEAP = 64;
const GROWTH = 4;
const RESULTS_PER_SLICE = 4096;
const NODES_TIDIED_PER_SLICE = 32_768;

const WORK_PER_LEAP = 1000;
const WORK_PER_BRANCH = 170;
const WORK_PER_LEAF = 30;
/** With more states, the cells are worked out one by one: 16 of them for one generation, and 52 for two. */
const WORK_PER_CELL = 5;
/** A leap longer than this is felt, so the last few of a long jump are kept apart to show progress. */
const NOTICEABLE_WORK = 200e6;
const FEWEST_NOTICEABLE_LEAPS = 16;

/** After a collection, the share of the store that may be in use: with results kept, and at the very most. */
const ROOMY = 0.6;
const CRAMPED = 0.9;

/** It knows no edges, so on a bounded board its user must keep the pattern away from them. */
export const HASHLIFE: EngineSpec = {
  name: 'HashLife',
  supports: ({ rule }) => rule.kind !== 'range' && rule.kind !== 'unrunnable',
  create: (world, memoryBytes) => new HashLifeEngine(world, memoryBytes),
};

/**
 * HashLife on the infinite plane, whatever the world's boundary: see `assembly/hashlife.ts`. A jump is made
 * of leaps which start small and grow, so that early progress is quick and is kept.
 */
export class HashLifeEngine extends KernelEngine {
  readonly name = HASHLIFE.name;
  /** How many times garbage has been collected. */
  collections = 0;
  /** The length of the leap that has been started and is not finished, or 0. */
  leapUnderWay = 0;
  private readonly isBinary = this.world.rule.kind === 'binary';
  private readonly contents: NodeContents<unknown> = this.isBinary
    ? TWO_STATE_CONTENTS
    : contentsWithPlanes(this.planes);
  private readonly tree = new NodeTree(this.kernel, this.contents, () => this.tileRows);
  /** A power of two. Only the end of a jump is a leap of another length. */
  private fullLeap = FIRST_LEAP;
  private leapWork = 0;
  /** What the last leap lacked of `fullLeap`, if that has just grown. It keeps the total a power of two. */
  private catchUp = 0;
  /** Results have had to be dropped, so leaps grow with care. */
  private isCramped = false;
  private lastCollection: 'none' | 'gentle' | 'harsh' = 'none';
  private collectedForInstall: Field | null = null;

  constructor(world: World, memoryBytes: number) {
    super(world, memoryBytes);
    if (!this.kernel.openNodes(this.roomBytes)) throw outOfMemory(memoryBytes);
  }

  protected install(field: Field): boolean {
    const level = levelOf(field.occupied);
    if (level > HIGHEST_LEVEL) throw tooWide(HIGHEST_LEVEL - 1);
    if (this.tidy()) return false;
    this.kernel.setRoot(0, level);
    // Or edits that come faster than leaps end would stop all progress.
    if (this.leapUnderWay > 0) this.shortenLeaps();
    this.leapUnderWay = 0;
    const root = this.tree.insert(field);
    if (root !== UNFINISHED) {
      this.kernel.setRoot(root, level);
      this.collectedForInstall = null;
      this.lastCollection = 'none';
      return true;
    }
    if (this.kernel.isFull() && !this.kernel.startGrowing()) {
      if (this.collectedForInstall === field) throw outOfMemory(this.memoryBytes);
      this.collectedForInstall = field;
      this.collect('harsh');
    }
    return false;
  }

  protected run(generations: bigint): bigint {
    const { kernel } = this;
    const root = kernel.root.value;
    if (root === 0) return generations;
    if (this.tidy() || !this.makeRoom()) return 0n;
    if (kernel.rootLevel.value > HIGHEST_LEVEL) throw tooWide(HIGHEST_LEVEL - 1);
    const length = (this.leapUnderWay = this.leapToward(generations));
    if (!this.leap(length)) return 0n;
    const showsProgress = this.leapWork > NOTICEABLE_WORK && generations <= length * FEWEST_NOTICEABLE_LEAPS;
    const grows = length >= (this.catchUp || this.fullLeap) && !showsProgress && this.fullLeap < LONGEST_LEAP;
    this.catchUp = grows && !this.isCramped ? this.fullLeap * (GROWTH - 1) : 0;
    if (grows) this.fullLeap *= this.isCramped ? 2 : GROWTH;
    this.leapWork = this.leapUnderWay = 0;
    const done = BigInt(length);
    if (kernel.root.value !== root) return done;
    // The leap is a period. Where two rules take turns, only an even one says anything of the next.
    return this.takesTurns && done & 1n ? done : generations - (generations % done);
  }

  /** Each leap passes over the whole pattern, so the end of a jump is taken in one, if a number can hold it. */
  private leapToward(generations: bigint): number {
    const next = this.catchUp || this.fullLeap;
    if (generations >= next * (this.isCramped ? 1 : 2)) generations = BigInt(next);
    const bits = generations.toString(2).length;
    const inexactBits = BigInt(Math.max(0, bits - 53));
    const length = Number((generations >> inexactBits) << inexactBits);
    return this.kernel.nameLeap(length) ? length : 2 ** (bits - 1);
  }

  private leap(length: number): boolean {
    const { kernel } = this;
    const [leaves, branches] = [kernel.kernelRuns.value, kernel.branchRuns.value];
    const finished = kernel.leap(length, RESULTS_PER_SLICE);
    const leafWork =
      WORK_PER_LEAF +
      (this.isBinary ? this.blockWork * Math.min(length, 8) : WORK_PER_CELL * (length > 1 ? 52 : 16));
    const work =
      WORK_PER_LEAP +
      (kernel.kernelRuns.value - leaves) * leafWork +
      (kernel.branchRuns.value - branches) * WORK_PER_BRANCH;
    this.work += work;
    this.leapWork += work;
    return finished !== 0;
  }

  /** Goes on with any growing or collecting that is under way. False if there was none. */
  private tidy(): boolean {
    const busy = this.kernel.tidy(NODES_TIDIED_PER_SLICE) !== 0;
    if (busy)
      this.work += SLICE_WORK * Math.min(1, this.kernel.nodeCapacity.value / NODES_TIDIED_PER_SLICE / 4);
    return busy;
  }

  /** True if there is room now. Otherwise it starts to grow the store, or to drop garbage, or even results. */
  private makeRoom(): boolean {
    const { kernel, lastCollection } = this;
    this.lastCollection = 'none';
    const share = lastCollection === 'none' ? 0 : kernel.nodeCount.value / kernel.nodeCapacity.value;
    const full = kernel.isFull();
    if (lastCollection === 'harsh' && (full || share > CRAMPED)) throw outOfMemory(this.memoryBytes);
    if (lastCollection === 'gentle' && (full || share > ROOMY)) this.collect('harsh');
    else if (!full) return true;
    else if (!kernel.startGrowing()) this.collect('gentle');
    return false;
  }

  private collect(kind: 'gentle' | 'harsh'): void {
    this.kernel.startCollecting(kind === 'gentle');
    this.tree.forget();
    this.lastCollection = kind;
    // A leap whose results do not fit would work them out again and again.
    if (kind === 'harsh') {
      this.isCramped = true;
      this.shortenLeaps();
    }
    this.collections++;
  }

  private shortenLeaps(): void {
    this.catchUp = 0;
    do this.fullLeap = Math.max(SHORTEST_LEAP, this.fullLeap / GROWTH);
    while (this.fullLeap > Math.max(SHORTEST_LEAP, this.leapUnderWay));
  }

  protected count(): bigint {
    return this.tree.population();
  }

  protected measure(): Rect | null {
    return this.tree.bounds();
  }

  protected extract(): Steps<Field> {
    return this.tree.cells();
  }

  protected startSampling({ x, y, columns, rows, shift }: SampleWindow): number {
    return this.kernel.startSampling(x, y, columns, rows, shift, false);
  }

  protected plot(window: SampleWindow): void {
    this.tree.plot(window);
  }
}
