import { type Job, type Limits, printable, runJob, TimeLimitError } from '../core/base';
import { standardError } from './standard-streams';

const QUIET_MILLISECONDS = 2000;
const REDRAW_MILLISECONDS = 200;
const ERASE_LINE = '\r\x1b[K';
const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };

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
  finish<T>(activity: string, job: Job<T>): Promise<T> {
    return this.limit(activity, (limits) => runJob(job, limits));
  }

  /** The same for work that takes its limits itself, as a thread's does. */
  async limit<T>(activity: string, work: (limits: Limits) => Promise<T>): Promise<T> {
    const deadline = this.start + 1000 * this.limitSeconds;
    try {
      return await work({ deadline, onProgress: (fraction) => this.report(activity, fraction) });
    } catch (error) {
      if (!(error instanceof TimeLimitError)) throw error;
      const limit = `${this.limitSeconds} second${this.limitSeconds === 1 ? '' : 's'}`;
      throw new TimeLimitError(`The time limit of ${limit} passed${this.place} while ${activity}.`);
    } finally {
      this.eraseProgress();
    }
  }

  /** Shows the share of the work that is done, once it has taken a while. */
  report(activity: string, fraction: number): void {
    const now = performance.now();
    if (now < this.nextDrawing || !standardError().isTTY || process.env.TERM === 'dumb') return;
    const seconds = Math.floor((now - this.start) / 1000);
    // Work that cannot tell how far it has got stays at 0.
    const share = fraction > 0 ? `, ${Math.floor(100 * fraction)}%` : '';
    const line = `${seconds} s, ${activity}${this.place}${share}: ${this.file}`;
    // A line that wrapped could not be erased.
    standardError().write(ERASE_LINE + printable(line).slice(0, (standardError().columns || 80) - 1));
    this.isDrawn = true;
    this.nextDrawing = now + REDRAW_MILLISECONDS;
  }

  eraseProgress(): void {
    if (this.isDrawn) standardError().write(ERASE_LINE);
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
      if (process.platform === 'win32') process.exit(128 + SIGNAL_NUMBERS[signal]);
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
