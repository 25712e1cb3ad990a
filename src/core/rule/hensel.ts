import { countBits } from '../base';
import { CENTER_BIT } from './rule';

/*
 * Alan Hensel's notation gives a letter to each arrangement of n live neighbors, up to rotation and
 * reflection. Here is one arrangement a letter, in octal, so that each digit is a row of the neighborhood.
 * With five or more neighbors, a letter names the arrangement of the dead ones.
 */
// prettier-ignore
const ARRANGEMENTS: readonly Readonly<Record<string, number>>[] = [
  {},
  { c: 0o001, e: 0o002 },
  { a: 0o003, c: 0o005, e: 0o012, i: 0o050, k: 0o014, n: 0o104 },
  { a: 0o013, c: 0o105, e: 0o052, i: 0o007, j: 0o016, k: 0o142, n: 0o015, q: 0o106, r: 0o051, y: 0o141 },
  { a: 0o017, c: 0o505, e: 0o252, i: 0o055, j: 0o152, k: 0o143, n: 0o107, q: 0o146, r: 0o053, t: 0o151,
    w: 0o116, y: 0o145, z: 0o154 },
];

const ALL_NEIGHBORS = 0o757;
const QUARTER_TURN = [2, 5, 8, 1, 4, 7, 0, 3, 6];
const MIRROR = [2, 1, 0, 5, 4, 3, 8, 7, 6];

function moveBits(neighbors: number, destinations: readonly number[]): number {
  return destinations.reduce((moved, to, from) => moved | (((neighbors >> from) & 1) << to), 0);
}

function nameArrangements(): Map<number, string> {
  const letters = new Map<number, string>();
  ARRANGEMENTS.forEach((arrangements, count) => {
    for (const [letter, example] of Object.entries(arrangements)) {
      for (let turn = 0, turned = example; turn < 4; turn++, turned = moveBits(turned, QUARTER_TURN)) {
        for (const neighbors of [turned, moveBits(turned, MIRROR)]) {
          letters.set(neighbors, letter);
          if (count < 4) letters.set(neighbors ^ ALL_NEIGHBORS, letter);
        }
      }
    }
  });
  return letters;
}

/** Made at first use, as most rules have no letters. */
let letterOf: Map<number, string> | undefined;

/** The letters that may follow a count, in alphabetical order. 0 and 8 have none. */
export function lettersFor(count: number): string[] {
  return Object.keys(ARRANGEMENTS[Math.min(count, 8 - count)]);
}

/** The count and letter of a neighborhood (9 bits, as in `Rule.table`), such as `3a`, or `0` or `8`. */
export function arrangementOf(neighborhood: number): string {
  const neighbors = neighborhood & ~CENTER_BIT;
  return `${countBits(neighbors)}${(letterOf ??= nameArrangements()).get(neighbors) ?? ''}`;
}

/** Every arrangement of that many neighbors, named as by `arrangementOf`. */
export function arrangementsFor(count: number): string[] {
  return namesOf(count, lettersFor(count));
}

export function namesOf(count: number, letters: readonly string[]): string[] {
  return letters.length === 0 ? [`${count}`] : letters.map((letter) => `${count}${letter}`);
}
