import { addTally, emptyTally, type SoupTally } from './tally';

/** Tallies a range of the search's soups, usually on another thread. */
export type SoupWorker = (from: number, count: number) => Promise<SoupTally>;

/** Long enough that messages cost nothing, and short enough that a pause comes at once. */
const BATCH_MS = 100;

/**
 * Shares a range of soups out among workers, in batches that follow their pace. Whenever it is at rest, its
 * tally is that of an unbroken range.
 */
export class SoupCrew {
  readonly tally = emptyTally();
  private next: number;
  private isPaused = false;

  constructor(
    from: number,
    private readonly end: number,
    private readonly onProgress: () => void,
  ) {
    this.next = from;
  }

  /** Resolves when the soups have run out or, after a pause, when the batches under way are in. */
  async run(workers: readonly SoupWorker[]): Promise<void> {
    this.isPaused = false;
    try {
      await Promise.all(workers.map((worker) => this.employ(worker, workers.length)));
    } finally {
      this.pause();
    }
  }

  pause(): void {
    this.isPaused = true;
  }

  private async employ(worker: SoupWorker, workers: number): Promise<void> {
    for (let size = 1; !this.isPaused && this.next < this.end;) {
      const from = this.next;
      const count = Math.min(size, Math.ceil((this.end - from) / workers));
      this.next += count;
      const start = performance.now();
      addTally(this.tally, await worker(from, count));
      size = performance.now() - start < BATCH_MS ? 2 * count : Math.ceil(count / 2);
      this.onProgress();
    }
  }
}
