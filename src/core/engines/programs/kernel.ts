import { bytesOfBase64 } from '../../base';
import { alternates, nextMarkedState, type Rule, transitionOf } from '../../rule';
import { KERNELS } from './kernel-bytes.generated';
import { programOf } from './rule-program';

interface Reading {
  readonly value: number;
}

/** WebAssembly gives a boolean as 0 or 1. */
type Flag = number;

/** One instance of a module built from `assembly/`, where each of these is described. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;

  useCircuit(): void;
  useLookup(): void;
  useTwoRules(): void;
  setGeneration(generation: number): void;
  readonly LOOKUP: Reading;
  setBoard(left: number, top: number, right: number, bottom: number): void;
  // prettier-ignore
  addSeam(
    fromX: number, fromY: number, fromDown: boolean, toX: number, toY: number, toDx: number, toDy: number,
    length: number, dead: boolean,
  ): void;

  readonly TILE_ROWS: Reading;
  startCounting(): void;
  countedPopulation(): bigint;
  startMeasuring(): void;
  measuredEdge(edge: number): number;
  startCopying(): void;
  startSampling(x: number, y: number, columns: number, rows: number, shift: number, tally: boolean): number;

  clearDense(): Flag;
  loadDenseTile(x: number, y: number): void;
  runDense(generations: number): void;
  denseActivity(): number;
  reportDense(left: number, top: number, right: number, bottom: number): void;

  clearTiles(memoryBytes: number, mayQuarter: boolean): Flag;
  loadTile(x: number, y: number): Flag;
  runTiles(generations: number, budget: number): number;
  reportTiles(left: number, top: number, right: number, bottom: number): void;
  reportTilesFrom(first: number, count: number): Flag;
  tileRepetition(): number;
  keepEmptyTiles(): void;
  reportLoneTiles(mostCells: number): void;
  removeLoneTile(x: number, y: number): void;
  countTilesIn(left: number, top: number, right: number, bottom: number): number;
  readonly tileCount: Reading;
  readonly tileSteps: Reading;
  readonly cellsSewn: Reading;
  readonly tilesAsleep: Reading;
  readonly tilesOutOfMemory: Reading;

  openNodes(memoryBytes: number): Flag;
  isFull(): Flag;
  startGrowing(): Flag;
  startCollecting(keepResults: boolean): void;
  tidy(budget: number): Flag;
  join(nw: number, ne: number, sw: number, se: number): number;
  nodeOfTile(): number;
  readTile(node: number): void;
  populationOfNode(node: number, level: number): number;
  sampleNode(node: number, level: number, x: number, y: number): void;
  setRoot(node: number, level: number): void;
  nameLeap(generations: number): Flag;
  leap(generations: number, fuel: number): Flag;
  readonly root: Reading;
  readonly rootLevel: Reading;
  readonly nodeCount: Reading;
  readonly nodeCapacity: Reading;
  readonly kernelRuns: Reading;
  readonly branchRuns: Reading;
}

/** The module for every rule that is not binary. */
export interface StatesKernel extends Kernel {
  reserve(bytes: number): number;
  useStates(family: number, states: number, neighbors: number, table: number): void;
  startTreeAt(node: number): void;
  addTreeInput(cell: number): void;
  limitStateBits(bits: number): void;
  sampleStatesInstead(): void;
  finishSamplingStates(): void;

  useWindow(address: number, stride: number, size: number, range: number, side: number, torus: boolean): void;
  useSums(directions: number, terms: number, paired: boolean, stateWeights: number): void;
  useCounts(odd: boolean, birth: number, survival: number): void;
  loadSumsTile(x: number, y: number): Flag;
  runSums(generations: number, budget: number): number;
  readonly sumsWork: Reading;
  readonly sumsAsleep: Reading;
  readonly sumsOutOfMemory: Reading;
}

/** Enough for a module's fixed buffers. Each engine grows its memory from there. */
const STATIC_PAGES = 7;

/** The host's bundle cannot import a file, so the host reads `dist/kernels.json` and hands it in. */
export function supplyKernels(json: string): void {
  Object.assign(KERNELS, JSON.parse(json));
}

/** Each module is decoded and compiled when a rule first needs it. */
const modules: { twoState?: WebAssembly.Module | null; states?: WebAssembly.Module | null } = {};

function moduleFor(rule: Rule): WebAssembly.Module | null {
  const name = rule.kind === 'binary' ? 'twoState' : 'states';
  if (modules[name] === undefined) modules[name] = compile(KERNELS[name]);
  return modules[name];
}

function compile(base64: string): WebAssembly.Module | null {
  try {
    return new WebAssembly.Module(bytesOfBase64(base64));
  } catch {
    return null;
  }
}

/** False on a host that lacks WebAssembly SIMD, or forbids it. */
export function hasKernelFor(rule: Rule): boolean {
  return moduleFor(rule) !== null;
}

/** What `assembly/states.ts` calls under a table that has no tree. */
function tableSearchOf(rule: Rule): (center: number, first: number, second: number) => number {
  if (rule.kind !== 'tree') return () => 0;
  const [transition, cells] = [transitionOf(rule), new Uint8Array(9)];
  return (center, first, second) => {
    rule.inputs.forEach(
      (cell, i) => (cells[cell] = i === 0 ? center : (i <= 4 ? first : second) >> (8 * ((i - 1) % 4))),
    );
    return transition(cells);
  };
}

/** A kernel with a memory of its own, set up for a rule's two-state table. Null if there is no memory for it. */
export function startKernel(rule: Rule, takeTile: (x: number, y: number) => void): Kernel | null {
  const module = moduleFor(rule);
  if (!module) return null;
  const { circuit, oddCircuit, lookup } = programOf(rule);
  const marks = rule.kind === 'history' ? 'history' : 'super';
  try {
    const env = { memory: new WebAssembly.Memory({ initial: STATIC_PAGES }) };
    const runnerOf = (gates?: WebAssembly.Module): WebAssembly.ExportValue =>
      gates ? new WebAssembly.Instance(gates, { env }).exports.runCircuit : noCircuit;
    const instance = new WebAssembly.Instance(module, {
      env,
      kernel: { runCircuit: runnerOf(circuit), runOddCircuit: runnerOf(oddCircuit) },
      readout: { takeTile },
      states: {
        nextMarkedState: (center: number, lives: Flag, neighbors: number) =>
          nextMarkedState(marks, center, lives !== 0, neighbors),
        searchTable: tableSearchOf(rule),
      },
    });
    const kernel = instance.exports as unknown as Kernel;
    if (circuit) kernel.useCircuit();
    if (alternates(rule)) kernel.useTwoRules();
    if (lookup) {
      new Uint8Array(env.memory.buffer).set(lookup, kernel.LOOKUP.value);
      kernel.useLookup();
    }
    return kernel;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function noCircuit(): never {
  throw new Error('The kernel has no circuit to run.');
}
