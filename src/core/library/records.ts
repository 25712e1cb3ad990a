/* Results as plain data, which the command line prints as JSON and the library returns. Their keys are a promise. */
import type { Census, Identity } from '../analysis';

export const UNCLASSIFIED = 'unclassified';

/** What a pattern settles into. Whatever was not found, or does not apply, is null. */
export interface IdentityRecord {
  readonly kind: 'extinct' | 'still-life' | 'oscillator' | 'spaceship' | 'gun' | 'puffer' | 'ash' | 'unknown';
  readonly period: number | null;
  /** The first generation that behaves so. It is a bigint only past 2^53. */
  readonly from: number | bigint | null;
  /** How far it moves in a period, y downward. */
  readonly dx: number | null;
  readonly dy: number | null;
  readonly apgcode: string | null;
  readonly name: string | null;
  /** Present if it had settled before the generation that it was given at. */
  readonly alreadySettled?: true;
}

export function identityRecord({ settling, apgcode, name }: Identity): IdentityRecord {
  if (!settling) return { kind: 'unknown', period: null, from: null, dx: null, dy: null, apgcode, name };
  const { kind, period, dx, dy, alreadySettled } = settling;
  const from = Number.isSafeInteger(Number(settling.from)) ? Number(settling.from) : settling.from;
  return { kind, period, from, dx, dy, apgcode, name, ...(alreadySettled && { alreadySettled: true }) };
}

/** How many there are of each object, by apgcode. */
export function objectCounts(kinds: Census['kinds']): Record<string, number> {
  return Object.fromEntries(kinds.map(({ apgcode, count }) => [apgcode ?? UNCLASSIFIED, count]));
}
