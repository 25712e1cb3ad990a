import { centerOfBitLeaves, evolveBitLeaves, evolveFourOfLife } from './bit-leaves';
import { centerOfByteLeaves, evolveByteLeaves } from './byte-leaves';
import { isLife, isOddStep } from './kernel';
import { hasTwoSteps, kernelStep, MAX_LEVEL, shortStepOf, takesLongest } from './leap-plan';
import { joinAll, prefetchLeaves, QUARTERS } from './node-lookup';
import {
  ANNEX,
  batchLimit,
  branchAt,
  isFull,
  join,
  LEAF_LEVEL,
  leafOf,
  MOST_IN_BATCH,
  ODD_START,
} from './node-store';

/*
 * HashLife's recursion, for many squares at a time. A square's result is its center, some generations on:
 * see `hashlife.ts`. Working out one result is a chain of reads from memory, each waiting for the last. So up to
 * 48 squares of one level form a batch, and take each stage together, which makes their waits overlap:
 *
 * 1. Each is cut into nine overlapping squares of the level below, and those are advanced.
 * 2. The nine results are joined into four squares, and those are advanced by the generations that are left.
 * 3. The four results are joined into the square's own.
 *
 * The words used here:
 * - A step is a number of generations, under the small name that `leap-plan.ts` gives it.
 * - A slot holds one of the nine or four smaller squares.
 * - A task is one of those that has no result for the step yet. A batch waits while its tasks are worked out in
 *   batches of the level below. A task is marked with the step at once, so that no other slot lists it again.
 * - An annex is a spare node that keeps a square's result for a second step, since a node has room for one.
 *
 * Slots and tasks lie on the stack `PINS`, and not in local variables. So the work can stop between any two stages,
 * and the garbage collector can see which nodes are still needed.
 */

/* What a batch's slots hold. */
const NINE = 0;
const FOUR = 1;
/** The nine took the whole step, so the four are only trimmed to their centers. */
const CENTERS = 2;

// @unmanaged
class Batch {
  count: i32;
  stage: i32;
  /** The step that its own squares are to take, and the one that its tasks take toward that. */
  step: i32;
  taskStep: i32;
  slots: usize;
  /** The tasks that are not finished. The open batch of the level below is made of the first of them. */
  nextTask: usize;
  tasksEnd: usize;
}

const TASK_BYTES: usize = 4;
const BYTES_PER_SQUARE = 9 * (4 + <i32>TASK_BYTES);
/** Once this much of the stack is in use, batches hold one square each, so that the deepest tree still fits. */
const ROOMY_BYTES = 1 << 16;
export const PINS = memory.data(ROOMY_BYTES + (MOST_IN_BATCH + MAX_LEVEL + 1) * BYTES_PER_SQUARE, 16);
const BATCHES = memory.data(MAX_LEVEL * 32, 32);
const LEAVES = memory.data(MOST_IN_BATCH * 32, 32);

export let pinsEnd = PINS;
/** How many results have been worked out by the kernel, and how many from smaller results. */
export let kernelRuns: f64 = 0;
export let branchRuns: f64 = 0;

/** The levels of the batches under way, one at each. The highest only holds the root, in its one slot. */
let lowest = 1;
let highest = 0;
/** Added to a step's name where two rules take turns, and the leap starts on the odd one. */
let turn = 0;

// @inline
function batchAt(level: i32): Batch {
  return changetype<Batch>(BATCHES + level * 32);
}

export function startBatches(node: usize, level: i32): void {
  turn = isOddStep(0) ? ODD_START : 0;
  lowest = highest = level + 1;
  batchAt(highest).slots = PINS;
  store<usize>(PINS, node);
  listTasks(highest, 1, shortStepOf(level));
}

export function finalResult(): usize {
  return resultIn(PINS);
}

/** Takes the marks off the unfinished tasks, which would otherwise pass for results. */
export function abandonBatches(): void {
  for (; lowest <= highest; lowest++) {
    for (let task = batchAt(lowest).nextTask; task < batchAt(lowest).tasksEnd; task += TASK_BYTES)
      branchAt(load<usize>(task)).resultStep = 0;
  }
  pinsEnd = PINS;
}

/** Works on at most about `fuel` squares. True once the root has its result. */
export function runBatches(fuel: i32): bool {
  while (true) {
    const batch = batchAt(lowest);
    const waiting = <i32>((batch.tasksEnd - batch.nextTask) / TASK_BYTES);
    pinsEnd = batch.tasksEnd;
    if (waiting == 0 && lowest == highest) return true;
    if (fuel <= 0 || isFull()) return false;
    if (waiting == 0) {
      if (batch.stage == NINE) joinNineResults(lowest);
      else joinFourResults(lowest++);
      continue;
    }
    const count = min(waiting, pinsEnd < PINS + ROOMY_BYTES ? batchLimit : 1);
    fuel -= count;
    if (lowest == LEAF_LEVEL + 2) runKernel(batch, count);
    else cutIntoNine(--lowest, count);
  }
}

/** Makes a task of each square in the first slots that lacks a result for the step. */
function listTasks(level: i32, slotCount: i32, step: i32): void {
  const batch = batchAt(level);
  const name = step + turn;
  const longest = level - 2 + turn;
  const first = batch.slots + 4 * slotCount;
  let task = first;
  for (let slots = batch.slots; slots < first; slots += 4 * 32) {
    let lacking = lackingIn(slots, min((<i32>(first - slots)) >> 2, 32), name);
    if (hasTwoSteps && name != longest) takeAnnexes(slots, lacking, longest);
    for (; lacking; lacking &= lacking - 1) {
      const keeper = load<usize>(slots + 4 * ctz(lacking));
      store<usize>(task, keeper);
      task += TASK_BYTES * i32(<i32>branchAt(keeper).resultStep != name);
      branchAt(keeper).resultStep = <u16>name;
    }
  }
  batch.taskStep = step;
  batch.nextTask = first;
  batch.tasksEnd = task;
}

/** A bit for each of up to 32 slots that lacks the result. A branch for each would often be mispredicted. */
// @inline
function lackingIn(slots: usize, count: i32, name: i32): u32 {
  let lacking: u32 = 0;
  for (let i = 0; i < count; i += 4) {
    // This may read past the last slot. What lies there is an old address, and is masked off below.
    const at = slots + 4 * i;
    const names = i32x4(nameIn(at), nameIn(at + 4), nameIn(at + 8), nameIn(at + 12));
    const isKnown = v128.or(i32x4.eq(names, i32x4.splat(name)), i32x4.eq(v128.load(at), i32x4.splat(0)));
    lacking |= (i32x4.bitmask(isKnown) ^ 15) << i;
  }
  return lacking & ((<u32>-1) >> (32 - count));
}

// @inline
function nameIn(slot: usize): i32 {
  return branchAt(load<usize>(slot)).resultStep;
}

/** A result for the longest step is the most useful, so a square that has one hands its slot to its annex. */
function takeAnnexes(slots: usize, lacking: u32, longest: i32): void {
  for (; lacking; lacking &= lacking - 1) {
    const slot = slots + 4 * ctz(lacking);
    if (nameIn(slot) == longest) store<usize>(slot, annexOf(load<usize>(slot)));
  }
}

// @inline
function squareIn(task: usize): usize {
  const keeper = branchAt(load<usize>(task));
  return keeper.flags & ANNEX ? keeper.nw : changetype<usize>(keeper);
}

/** Finds or makes a square's annex. Its quarters are of two levels, so no real square can be mistaken for it. */
function annexOf(node: usize): usize {
  const square = branchAt(node);
  const annex = join(node, max(max(square.nw, square.ne), max(square.sw, square.se)), 0, 0);
  branchAt(annex).flags = ANNEX;
  return annex;
}

/** Whether the nine squares take their longest step, which may leave some of this one for the four. */
// @inline
function isHalfOrMore(level: i32, step: i32): bool {
  return step == level - 1 || takesLongest(level - 1);
}

/** Stage 1. It fills the slots with every square's four corners, then every square's four sides, then the middles. */
function cutIntoNine(level: i32, count: i32): void {
  const above = batchAt(level + 1);
  const batch = batchAt(level);
  const tasks = above.nextTask;
  const slots = above.tasksEnd;
  batch.count = count;
  batch.stage = NINE;
  batch.step = above.taskStep;
  batch.slots = slots;
  branchRuns += count;
  for (let i = 0; i < count; i++) {
    const node = squareIn(tasks + i * TASK_BYTES);
    const nw = v128.load(branchAt(node).nw);
    const ne = v128.load(branchAt(node).ne);
    const sw = v128.load(branchAt(node).sw);
    const se = v128.load(branchAt(node).se);
    const north = between(nw, ne);
    const south = between(sw, se);
    v128.store(slots + 16 * i, v128.load(node));
    putQuarters(i, north, amid(nw, sw), amid(ne, se), south);
    v128.store(QUARTERS + 64 * count + 16 * i, amid(north, south));
  }
  joinAll(5 * count, slots + 16 * count);
  listTasks(level, 9 * count, isHalfOrMore(level, batch.step) ? level - 2 : shortStepOf(level - 1));
}

/** Stage 2. `late` is the step that is left for the four squares, or 0 if the nine took it all. */
// prettier-ignore
function joinNineResults(level: i32): void {
  const batch = batchAt(level);
  const count = batch.count, slots = batch.slots;
  const late = batch.step == level - 1 ? level - 2 : isHalfOrMore(level, batch.step) ? shortStepOf(level - 1) : 0;
  const centersLeaves = late == 0 && level == LEAF_LEVEL + 2;
  for (let n = 0; n < count; n++) {
    const corners = slots + 16 * n, sides = corners + 16 * count;
    const a = resultIn(corners), b = resultIn(sides), c = resultIn(corners + 4);
    const d = resultIn(sides + 4), e = resultIn(slots + 32 * count + 4 * n), f = resultIn(sides + 8);
    const g = resultIn(corners + 8), h = resultIn(sides + 12), i = resultIn(corners + 12);
    if (late != 0) putQuarters(n, four(a, b, d, e), four(b, c, e, f), four(d, e, g, h), four(e, f, h, i));
    else if (!centersLeaves) putQuarters(n, innerOf(a, b, d, e), innerOf(b, c, e, f), innerOf(d, e, g, h), innerOf(e, f, h, i));
    else v128.store(corners, four(centerOf(a, b, d, e), centerOf(b, c, e, f), centerOf(d, e, g, h), centerOf(e, f, h, i)));
  }
  if (!centersLeaves) joinAll(4 * count, slots);
  batch.stage = late == 0 ? CENTERS : FOUR;
  if (late != 0) listTasks(level, 4 * count, late);
  else batch.nextTask = batch.tasksEnd = slots + 16 * count;
}

/** Stage 3, which finishes these squares as tasks of the batch above. */
function joinFourResults(level: i32): void {
  const batch = batchAt(level);
  const count = batch.count;
  const slots = batch.slots;
  if (batch.stage == CENTERS) {
    for (let i = 0; i < count; i++) v128.store(QUARTERS + 16 * i, v128.load(slots + 16 * i));
  } else {
    for (let i = 0; i < count; i++) {
      const at = slots + 16 * i;
      v128.store(
        QUARTERS + 16 * i,
        four(resultIn(at), resultIn(at + 4), resultIn(at + 8), resultIn(at + 12)),
      );
    }
  }
  joinAll(count, slots);
  for (let i = 0; i < count; i++) finishTask(batchAt(level + 1), load<usize>(slots + 4 * i));
}

/** The end of the recursion: squares of four leaves are stepped cell by cell. */
function runKernel(batch: Batch, count: i32): void {
  const generations = batch.taskStep == LEAF_LEVEL ? 1 << (LEAF_LEVEL - 1) : kernelStep;
  kernelRuns += count;
  if (HAS_STATES) {
    for (let i = 0; i < count; i++)
      finishTask(batch, evolveByteLeaves(squareIn(batch.nextTask), generations));
    return;
  }
  if (isLife) evolveInFours(batch.nextTask, count, generations);
  else {
    for (let i = 0; i < count; i++)
      evolveBitLeaves(squareIn(batch.nextTask + i * TASK_BYTES), generations, LEAVES + 32 * i);
  }
  prefetchLeaves(LEAVES, count);
  for (let i = 0; i < count; i++)
    finishTask(batch, leafOf(v128.load(LEAVES + 32 * i), v128.load(LEAVES + 32 * i, 16)));
}

/** Lanes that are left over repeat the last square. */
// @inline
function evolveInFours(tasks: usize, count: i32, generations: i32): void {
  const last = tasks + (count - 1) * TASK_BYTES;
  for (let i = 0; i < count; i += 4) {
    const at = tasks + i * TASK_BYTES;
    evolveFourOfLife(
      squareIn(at),
      squareIn(min(at + 4, last)),
      squareIn(min(at + 8, last)),
      squareIn(min(at + 12, last)),
      generations,
      LEAVES + 32 * i,
    );
  }
}

// @inline
function finishTask(batch: Batch, result: usize): void {
  branchAt(load<usize>(batch.nextTask)).result = result;
  batch.nextTask += TASK_BYTES;
}

// @inline
function resultIn(slot: usize): usize {
  return branchAt(load<usize>(slot)).result;
}

// @inline
function putQuarters(index: i32, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(64 * index, first, QUARTERS);
  v128.store(64 * index, second, QUARTERS + 16);
  v128.store(64 * index, third, QUARTERS + 32);
  v128.store(64 * index, fourth, QUARTERS + 48);
}

// @inline
function four(nw: usize, ne: usize, sw: usize, se: usize): v128 {
  return i32x4(<i32>nw, <i32>ne, <i32>sw, <i32>se);
}

/** From the quarters of two squares side by side, those of the square that lies half in each. */
// @inline
function between(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

/** The same, where one lies above the other. */
// @inline
function amid(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

/** The quarters of the middle of the square which these four would make. */
// @inline
function innerOf(nw: usize, ne: usize, sw: usize, se: usize): v128 {
  return four(branchAt(nw).se, branchAt(ne).sw, branchAt(sw).ne, branchAt(se).nw);
}

/** The middle of the square which four leaves would make. */
// @inline
function centerOf(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return HAS_STATES ? centerOfByteLeaves(nw, ne, sw, se) : centerOfBitLeaves(nw, ne, sw, se);
}
