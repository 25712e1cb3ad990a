import { type Rule, tableOf } from '../rule';

/** The table that `assembly/lookup.ts` describes. */
export function lookupOf(rule: Rule): Uint8Array {
  const table = tableOf(rule);
  // Three rows of four cells decide the two in their middle.
  const pairs = new Uint8Array(1 << 12).map((_, rows) => {
    const next = (window: number): number =>
      table[(window & 7) | ((window >> 1) & 0o70) | ((window >> 2) & 0o700)];
    return next(rows) | (next(rows >> 1) << 1);
  });
  const lookup = new Uint8Array(1 << 16);
  for (let rows = 0; rows < lookup.length; rows++)
    lookup[rows] = pairs[rows & 0xfff] | (pairs[rows >> 4] << 4);
  return lookup;
}
