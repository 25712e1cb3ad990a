import { abandonBatches, finalResult, runBatches, startBatches } from './batches';
import { generation, setGeneration } from './kernel';
import { kernelStep, leastLevelFor, planLeap } from './leap-plan';
import { branchAt, isFull, join } from './node-store';

/*
 * Gosper's HashLife. Nothing travels faster than a cell a generation, so a square of side 2^k decides its
 * own center, of half that side, for 2^(k−2) generations. That result comes from nine overlapping squares
 * of the level below and then four more, and since equal squares are one node, each is worked out once.
 * The recursion ends at 32×32 cells, which the kernel runs for up to eight generations. With more states
 * it ends at 8×8 cells and two generations. Where two rules take turns, every part of a leap starts on the
 * same turn as the whole, which is noted with each result.
 *
 * A leap stops short when its fuel or its memory runs out, and goes on from there if it is asked for again.
 */

/** The root's quarters are never smaller than a tile. */
const LEAST_ROOT_LEVEL = 6;

export let root: usize = 0;
export let rootLevel = 0;

/** The length of the leap that has stopped short, or 0, and the level of its padded root. */
let leapUnderWay: f64 = 0;
let paddedLevel = 0;

export function setRoot(node: usize, level: i32): void {
  abandonLeap();
  root = node;
  rootLevel = level;
}

function abandonLeap(): void {
  abandonBatches();
  leapUnderWay = 0;
}

/** Advances the root by that many generations, unless that takes more than about `results` new results. */
export function leap(generations: f64, results: i32): bool {
  if (generations != leapUnderWay && !startLeap(generations)) return false;
  if (!runBatches(results)) return false;
  let node = finalResult();
  let level = paddedLevel - 1;
  for (; level > LEAST_ROOT_LEVEL && hasEmptyBorder(node); level--) {
    if (isFull()) return false;
    const outer = branchAt(node);
    node = join(branchAt(outer.nw).se, branchAt(outer.ne).sw, branchAt(outer.sw).ne, branchAt(outer.se).nw);
  }
  setRoot(node, level);
  setGeneration(generation + kernelStep);
  return true;
}

function startLeap(generations: f64): bool {
  abandonLeap();
  // The pattern must lie in the middle quarter of a square whose result reaches as far as it can grow.
  const leastLevel = leastLevelFor(generations);
  let node = root;
  paddedLevel = rootLevel;
  for (let padding = 0; padding < 2 || paddedLevel < leastLevel; padding++, paddedLevel++) {
    if (isFull()) return false;
    node = pad(node);
  }
  planLeap(generations, paddedLevel);
  startBatches(node, paddedLevel);
  leapUnderWay = generations;
  return true;
}

function pad(node: usize): usize {
  const inner = branchAt(node);
  return join(
    join(0, 0, 0, inner.nw),
    join(0, 0, inner.ne, 0),
    join(0, inner.sw, 0, 0),
    join(inner.se, 0, 0, 0),
  );
}

function hasEmptyBorder(node: usize): bool {
  const nw = branchAt(branchAt(node).nw);
  const ne = branchAt(branchAt(node).ne);
  const sw = branchAt(branchAt(node).sw);
  const se = branchAt(branchAt(node).se);
  return !(nw.nw | nw.ne | nw.sw | ne.nw | ne.ne | ne.se | sw.nw | sw.sw | sw.se | se.ne | se.sw | se.se);
}
