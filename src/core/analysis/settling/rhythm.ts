/** The population's change over `lag` generations has repeated with this period for the last `length`. */
export interface Rhythm {
  readonly period: number;
  readonly lag: number;
  readonly length: number;
  /** The run fills all that was looked at, so it may be longer. */
  readonly mayBeLonger: boolean;
}

const MEMORY = 2 ** 17;
const LISTEN_EVERY = 4;
const WINDOW_PER_INTERVAL = 32;
/** Generations beyond two periods, so that short periods are not heard in every coincidence. */
const MARGIN = 6;
/**
 * A stream of ships that swell and shrink in step makes ever larger swings, which cancel only over a multiple
 * of the ship's period. These cover periods 2 to 8, 10, 12, 16 and the Corderships' 96, among others.
 */
const STREAM_LAGS = [4, 60, 672];
const LISTEN_FOR_STREAMS_EVERY = 32;

/**
 * Listens to the population for a hint of when to look at the cells, and with which period. What has settled
 * has a rhythm, guns included. Much that has not settled has one too, so a rhythm proves nothing.
 */
export class RhythmListener {
  /** A ring, indexed by time. It grows to its full size only in a long run. */
  private populations = new Int32Array(256);
  private time = 0;

  constructor(population: number) {
    this.populations[0] = population;
  }

  /** Takes the next generation's population. Long periods are listened for less often than short ones. */
  hear(population: number): Rhythm | null {
    if (++this.time === this.populations.length && this.time < MEMORY) {
      const longer = new Int32Array(2 * this.time);
      longer.set(this.populations);
      this.populations = longer;
    }
    this.populations[this.time % MEMORY] = population;
    if (this.time % LISTEN_EVERY !== 0) return null;
    const interval = (this.time | MEMORY) & -(this.time | MEMORY);
    const window = interval * WINDOW_PER_INTERVAL;
    let best = this.longestRun(1, window);
    if (interval < LISTEN_FOR_STREAMS_EVERY) return best;
    for (const lag of STREAM_LAGS) {
      const rhythm = best?.mayBeLonger ? null : this.longestRun(lag, window);
      if (rhythm && rhythm.length > (best?.length ?? 0)) best = rhythm;
    }
    return best;
  }

  /** The Knuth-Morris-Pratt prefix function, read from the newest change back, gives each run's least period. */
  private longestRun(lag: number, wanted: number): Rhythm | null {
    const { populations, time } = this;
    const window = Math.min(wanted, time + 1 - lag, MEMORY - lag);
    if (window <= MARGIN) return null;
    const changeAgo = (ago: number): number =>
      populations[(time - ago) % MEMORY] - populations[(time - ago - lag) % MEMORY];
    const borders = new Int32Array(window);
    let [period, length] = [0, 0];
    for (let i = 1, border = 0; i < window; i++) {
      const change = changeAgo(i);
      while (border > 0 && change !== changeAgo(border)) border = borders[border - 1];
      if (change === changeAgo(border)) border++;
      borders[i] = border;
      const candidate = i + 1 - border;
      if (border < candidate + MARGIN) continue;
      period = candidate;
      length = i + 1;
    }
    return period === 0 ? null : { period, lag, length, mayBeLonger: length === window };
  }
}
