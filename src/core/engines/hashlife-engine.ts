import type { Rect } from '../base';
import { type Cells, levelOf, type SampleWindow } from '../cells';
import type { World } from '../rule';
import { KernelEngine } from './kernel-engine';
import { outOfMemory, tooWide } from './limits';
import { NodeTree, UNFINISHED } from './node-tree';
import { SLICE_WORK } from './sliced-engine';

/** Populations and coordinates must stay within the range of a number. */
const HIGHEST_LEVEL = 1020;
const HIGHEST_EXPONENT = HIGHEST_LEVEL - 4;
const SHORTEST_EXPONENT = 3;
const RESULTS_PER_SLICE = 4096;
const NODES_TIDIED_PER_SLICE = 32_768;

const WORK_PER_LEAP = 1000;
const WORK_PER_BRANCH = 350;
const WORK_PER_LEAF = 80;
/** A leap longer than this is felt, so the last few of a long jump are kept apart to show progress. */
const NOTICEABLE_WORK = 50e6;
const FEWEST_NOTICEABLE_LEAPS = 16n;

/** After a collection, the share of the store that may be in use: with results kept, and at the very most. */
const ROOMY = 0.6;
const CRAMPED = 0.9;

/**
 * HashLife on the infinite plane, whatever the world's boundary: see `assembly/hashlife.ts`. A jump is made
 * of leaps of a power of two, which start small and double, so that early progress is quick and is kept.
 */
export class HashLifeEngine extends KernelEngine {
  readonly name = 'HashLife';
  /** How many times garbage has been collected. */
  collections = 0;
  private readonly tree = new NodeTree(this.kernel, () => this.square);
  private highestExponent = SHORTEST_EXPONENT;
  private leapWork = 0;
  private lastCollection: 'none' | 'gentle' | 'harsh' = 'none';
  private collectedForInstall: Cells | null = null;

  constructor(world: World, memoryBytes: number) {
    super(world, memoryBytes);
    if (!this.kernel.openNodes(memoryBytes)) throw outOfMemory(memoryBytes);
  }

  protected install(cells: Cells): boolean {
    if (levelOf(cells) > HIGHEST_LEVEL) throw tooWide(HIGHEST_LEVEL - 1);
    if (this.tidy()) return false;
    this.kernel.setRoot(0, levelOf(cells));
    const root = this.tree.insert(cells.root);
    if (root !== UNFINISHED) {
      this.kernel.setRoot(root, levelOf(cells));
      this.collectedForInstall = null;
      this.lastCollection = 'none';
      return true;
    }
    if (this.kernel.isFull() && !this.kernel.startGrowing()) {
      if (this.collectedForInstall === cells) throw outOfMemory(this.memoryBytes);
      this.collectedForInstall = cells;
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
    // Lowest bit first: what remains is then a multiple of each longer leap.
    const exponent = Math.min((generations & -generations).toString(2).length - 1, this.highestExponent);
    if (!this.leap(exponent)) return 0n;
    const done = 1n << BigInt(exponent);
    const showsProgress = this.leapWork > NOTICEABLE_WORK && generations <= done * FEWEST_NOTICEABLE_LEAPS;
    if (exponent === this.highestExponent && exponent < HIGHEST_EXPONENT && !showsProgress)
      this.highestExponent++;
    this.leapWork = 0;
    const unchanged = kernel.root.value === root;
    return unchanged ? generations : done;
  }

  private leap(exponent: number): boolean {
    const { kernel } = this;
    const [leaves, branches] = [kernel.kernelRuns.value, kernel.branchRuns.value];
    const finished = kernel.leap(exponent, RESULTS_PER_SLICE);
    const leafWork = WORK_PER_LEAF + this.blockWork * 2 ** Math.min(exponent, 3);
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
    if (kind === 'harsh') this.highestExponent = Math.max(SHORTEST_EXPONENT, this.highestExponent - 2);
    this.collections++;
  }

  protected count(): bigint {
    return this.tree.population();
  }

  protected measure(): Rect | null {
    return this.tree.bounds();
  }

  protected extract(): Cells {
    return this.tree.cells();
  }

  protected plot(window: SampleWindow): number {
    const address = this.kernel.startSampling(
      window.x,
      window.y,
      window.columns,
      window.rows,
      window.shift,
      false,
    );
    if (address !== 0) this.tree.plot(window);
    return address;
  }
}
