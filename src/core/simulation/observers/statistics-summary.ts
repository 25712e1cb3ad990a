import type { Rect } from '../../base';

/**
 * `sampled` means that generations which bear on the figure were not seen. A sampled peak is a lower bound.
 * Sampled ages and lifespans can be off by any factor, so they are not for showing.
 */
export interface Figure<T> {
  readonly value: T;
  readonly sampled: boolean;
}

/** The live cells aged `from` to `to`, both included. The last bin has no `to`. A newborn's age is 0. */
export interface AgeBin {
  readonly from: number;
  readonly to: number | null;
  readonly count: number;
}

/** Columns of equal length, in order of generation. The first, the last and the peak are always there. */
export interface StatisticsSeries {
  readonly generations: number[];
  readonly population: number[];
  readonly births: (number | null)[];
  readonly deaths: (number | null)[];
  readonly sampled: boolean;
}

/** Plain data, so it can cross from a worker. */
export interface StatisticsSummary {
  /** Where the record starts. */
  readonly firstGeneration: bigint;
  readonly generation: bigint;
  readonly population: bigint;
  /** In the step that led to this generation. Null if that step was not seen. */
  readonly births: Figure<bigint> | null;
  readonly deaths: Figure<bigint> | null;
  /** From 0 to 1: of the board if it confines life, else of the live cells' box. */
  readonly density: number;
  readonly densityOf: 'board' | 'box';
  /** The first generation with the highest population, in the whole record. */
  readonly peak: Figure<{ readonly population: bigint; readonly generation: bigint }>;
  /** How many generations the cells that have died were alive for. Null until one has. */
  readonly meanLifespan: Figure<number> | null;
  /** Null before the end of the record, and for a pattern too large to keep ages for. */
  readonly ageHistogram: Figure<readonly AgeBin[]> | null;
  readonly boundingBox: Rect | null;
  readonly series: StatisticsSeries;
}
