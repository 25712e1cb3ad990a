import { LEAF_LEVEL, ODD_START } from './node-store';
import { powerOfTwo } from './readout';

/*
 * A leap of HashLife may be of any length. Each level then has two steps: its longest, and the short one that
 * is left of the leap after a whole number of those. The short one comes last, so only it can be odd.
 *
 * A result is noted under the name of its step. That of 2^k is k + 1, and that of any other small step follows
 * from its length. The rest are named for their leap, as long as there are names.
 */

export const MAX_LEVEL = 1100;
const SMALL_STEP = 16384;
/** For each level, the name of its short step, or 0 if it has none. */
const SHORT_STEPS = memory.data(MAX_LEVEL * 2, 2);
const TAKES_LONGEST = memory.data(MAX_LEVEL);

/** Whether any level needs both of its steps. */
export let hasTwoSteps = false;
/** The length of the lowest level's short step. */
export let kernelStep = 0;

let leapName = MAX_LEVEL + SMALL_STEP;
let namedLeap: f64 = 0;

/** To be called before a leap. False if it may not be that long, which a power of two always may. */
export function nameLeap(generations: f64): bool {
  if (generations == namedLeap || generations < SMALL_STEP || isPowerOfTwo(generations)) return true;
  if (leapName + 1 == ODD_START) return false;
  leapName++;
  namedLeap = generations;
  return true;
}

/** The smallest square whose side is eight times the leap. */
export function leastLevelFor(generations: f64): i32 {
  return exponentOf(generations) + (isPowerOfTwo(generations) ? 3 : 4);
}

export function planLeap(generations: f64, topLevel: i32): void {
  hasTwoSteps = !isPowerOfTwo(generations);
  let rest = generations;
  for (let level = topLevel; level > LEAF_LEVEL; level--) {
    const takes = exponentOf(rest) == level - 2;
    if (takes) rest -= powerOfTwo(level - 2);
    let name = leapName;
    if (isPowerOfTwo(rest)) name = rest == 0 ? 0 : exponentOf(rest) + 1;
    else if (rest < SMALL_STEP) name = MAX_LEVEL + <i32>rest;
    store<bool>(TAKES_LONGEST + level, takes);
    store<u16>(SHORT_STEPS + level * 2, name);
  }
  kernelStep = <i32>rest;
}

// @inline
export function shortStepOf(level: i32): i32 {
  return load<u16>(SHORT_STEPS + level * 2);
}

/** Whether the short step of the level above starts with a longest step of this one. */
// @inline
export function takesLongest(level: i32): bool {
  return load<bool>(TAKES_LONGEST + level);
}

// @inline
function isPowerOfTwo(n: f64): bool {
  return reinterpret<u64>(n) << 12 == 0;
}

// @inline
function exponentOf(n: f64): i32 {
  return <i32>(reinterpret<u64>(n) >> 52) - 1023;
}
