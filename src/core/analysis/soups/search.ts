import { type Job, paced, RefusalError, type Steps } from '../../base';
import type { Rule } from '../../rule';
import { Settler } from './settler';
import { requireSoupRule, soupCells, type SoupSymmetry } from './soup';
import { addSoup, emptyTally, type SoupTally } from './tally';

/** An endless row of soups. The id of each is the seed followed by its number, from 0. */
export interface SoupSearch {
  readonly seed: string;
  readonly rule: Rule;
  readonly symmetry: SoupSymmetry;
}

/** In the corner of a tile, a soup would wake four from the start. */
const TO_MID_TILE = 8;

/** Kept for the latest rule, so that a search made in many small ranges learns each shape only once. */
let latest: { readonly key: string; readonly settler: Settler } | undefined;

/** Tallies `count` soups, starting with number `from`. The tallies of ranges add up, with `addTally`. */
export function searchSoups(
  { seed, rule, symmetry }: SoupSearch,
  from: number,
  count: number,
): Job<SoupTally> {
  requireSoupRange(from, count);
  if (latest?.key !== rule.key) latest = { key: rule.key, settler: new Settler(requireSoupRule(rule)) };
  const { settler } = latest;
  const tally = emptyTally();
  function* steps(): Steps<SoupTally> {
    for (let soup = from; soup < from + count; soup++) {
      addSoup(tally, soup, settler.settle(soupCells(seed + soup, symmetry, TO_MID_TILE)));
      yield;
    }
    return tally;
  }
  return paced(steps(), () => tally.soups / count);
}

export function requireSoupRange(from: number, count: number): void {
  if ([from, count, from + count].every((number) => Number.isSafeInteger(number) && number >= 0)) return;
  throw new RefusalError('Soups are numbered with whole numbers, from 0 to 2^53 − 2.');
}

/** Ends in an underscore, so that the number in an id is easy to see. */
export function newSoupSeed(): string {
  return `${Math.random().toString(36).slice(2, 8)}_`;
}
