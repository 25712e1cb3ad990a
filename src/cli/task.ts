import { constants } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Job, printable } from '../core/base';
import { FileError } from './failure';

const QUIET_MILLISECONDS = 2000;
const REDRAW_MILLISECONDS = 200;
const ERASE_LINE = '\r\x1b[K';
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export class TimeLimitError extends FileError {}

/** The work on one file. It keeps the time limit, shows progress, and knows how far the pattern has got. */
export class Task {
  /** Null until the pattern has been read. */
  private generation: bigint | null = null;
  private readonly start = performance.now();
  private nextDrawing = this.start + QUIET_MILLISECONDS;
  private isDrawn = false;

  constructor(
    readonly file: string,
    private readonly limitSeconds = Infinity,
  ) {}

  readonly reach = (generation: bigint): void => void (this.generation = generation);

  /** Runs a job to its end. `activity` names it for the user: "running". */
  async finish<T>(activity: string, job: Job<T>): Promise<T> {
    try {
      for (let step = job.next(); ; step = job.next()) {
        if (step.done) return step.value;
        this.report(activity, step.value);
        // Signals are heard only between turns of the event loop.
        await nextTurn();
      }
    } finally {
      this.eraseProgress();
    }
  }

  /** Notes the share of the work that is done. Throws `TimeLimitError` once the time is up. */
  report(activity: string, fraction: number): void {
    const now = performance.now();
    if (now - this.start > 1000 * this.limitSeconds) {
      const limit = `${this.limitSeconds} second${this.limitSeconds === 1 ? '' : 's'}`;
      throw new TimeLimitError(`The time limit of ${limit} passed${this.place} while ${activity}.`);
    }
    if (now < this.nextDrawing || !process.stderr.isTTY || process.env.TERM === 'dumb') return;
    const seconds = Math.floor((now - this.start) / 1000);
    const line = `${seconds} s, ${activity}${this.place}, ${Math.floor(100 * fraction)}%: ${this.file}`;
    // A line that wrapped could not be erased.
    process.stderr.write(ERASE_LINE + printable(line).slice(0, (process.stderr.columns || 80) - 1));
    this.isDrawn = true;
    this.nextDrawing = now + REDRAW_MILLISECONDS;
  }

  eraseProgress(): void {
    if (this.isDrawn) process.stderr.write(ERASE_LINE);
    this.isDrawn = false;
  }

  /**
   * Until the returned function is called, Ctrl+C and its kin end the program only between turns of the
   * event loop, and so never in the middle of writing a file.
   */
  onInterruption(tell: (message: string) => void): () => void {
    const forget = (): void => INTERRUPTIONS.forEach((signal) => process.off(signal, stop));
    const stop = (signal: (typeof INTERRUPTIONS)[number]): void => {
      forget();
      this.eraseProgress();
      tell(`Interrupted${this.place}.`);
      if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
      // A shell leaves its loop only if the program died of the signal.
      process.kill(process.pid, signal);
    };
    INTERRUPTIONS.forEach((signal) => process.on(signal, stop));
    return forget;
  }

  private get place(): string {
    return this.generation === null ? '' : ` at generation ${this.generation}`;
  }
}
