import type { Point, Rect } from '../base';
import { Cells, type SampleWindow } from '../cells';
import type { World } from '../rule';
import type { Outlook } from './neighborhoods';

export type Activity = 'stopped' | 'running' | 'jumping' | 'ended';

/** Everything in it describes one instant. */
export interface Status {
  readonly generation: bigint;
  readonly population: bigint;
  /** Its rule is only an outline: see `outlineOfRule`. */
  readonly world: World;
  readonly activity: Activity;
  /** The generation that the text holds, when the screen differs from it. */
  readonly fileGeneration: bigint | null;
  /** The part of the run that can be visited again. */
  readonly timeline: { readonly first: bigint; readonly last: bigint };
  /** Generations a step. */
  readonly step: bigint;
  readonly engine: string | null;
  readonly generationsPerSecond: number;
  /** What the pattern has settled into by this generation, in words. */
  readonly settled: string | null;
  readonly pauseReason: string | null;
  /** Long work that can be canceled. */
  readonly task: { readonly label: string; readonly fraction: number } | null;
}

export function isAdvancing(status: Status | null): boolean {
  return status?.activity === 'running' || status?.activity === 'jumping';
}

export interface FrameRequest {
  readonly window: SampleWindow;
  readonly withNeighborhoods: boolean;
  readonly withBounds: boolean;
  /** A cell whose neighborhood is wanted at any zoom. */
  readonly probe: Point | null;
}

/** One cell, and what happens to it next. */
export interface Probe {
  readonly cell: Point;
  readonly state: number;
  readonly neighbors: Cells;
  /** Null off the board. */
  readonly explanation: string | null;
}

/** One viewport of one generation. */
export interface Frame {
  readonly status: Status;
  readonly window: SampleWindow;
  /** Each sample's share of live cells, and its age where ages are kept. */
  readonly samples: Uint8Array;
  readonly ages: Uint32Array | null;
  /** Each sample's state, where the rule has more than two. */
  readonly states: Uint8Array | null;
  /** In the Trails mode, the generations until each sample's trail has faded. */
  readonly trails: Uint8Array | null;
  readonly neighborhoods: Outlook | null;
  readonly probe: Probe | null;
  readonly bounds: Rect | null;
}

/** The largest arrays of a frame that is off the screen, given up to be used again. */
export type SpareArrays = Pick<Frame, 'samples' | 'ages'>;
