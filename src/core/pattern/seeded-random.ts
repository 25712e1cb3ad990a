import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { RefusalError } from '../base';

/* People share seeds. A change to anything here changes what a seed gives, which must never happen. */

/** The library's own seeding keeps only 32 bits and starts near seeds alike, so SplitMix64 makes the state. */
export function generatorFor(seed: number): JumpableRandomGenerator {
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw new RefusalError(`A seed is a whole number from 0 to ${Number.MAX_SAFE_INTEGER}, not ${seed}.`);
  }
  const state = [1n, 2n].flatMap((step) => {
    let bits = BigInt.asUintN(64, BigInt(seed) + step * 0x9e3779b97f4a7c15n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    bits ^= bits >> 31n;
    return [Number(BigInt.asIntN(32, bits >> 32n)), Number(BigInt.asIntN(32, bits))];
  });
  return xoroshiro128plusFromState(state);
}

/** A bit set of `total` bits with exactly `count` set, each such set as likely as any (Floyd's algorithm). */
export function chooseBits(random: RandomGenerator, total: number, count: number): Uint32Array {
  if (count > total / 2) return chooseBits(random, total, total - count).map((word) => ~word);
  const bits = new Uint32Array(Math.ceil(total / 32));
  for (let last = total - count; last < total; last++) {
    const drawn = uniformInt(random, 0, last);
    const chosen = hasBit(bits, drawn) ? last : drawn;
    bits[chosen >>> 5] |= 1 << (chosen & 31);
  }
  return bits;
}

export function hasBit(bits: Uint32Array, index: number): boolean {
  return ((bits[index >>> 5] >>> (index & 31)) & 1) === 1;
}
