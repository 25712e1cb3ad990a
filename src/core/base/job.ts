import { inNextTurn } from './platform';
import { RefusalError } from './refusal';

/** Long work that pauses about every 10 ms with its progress from 0 to 1. `runJob` drives it. */
export type Job<T> = Generator<number, T>;

/** The inner form of a job: it offers to pause after every small piece of work, and keeps no time. */
export type Steps<T> = Generator<void, T>;

export const SLICE_MS = 10;

/** What long work obeys, and whom it tells how far it has got. */
export interface Limits {
  /** Ends the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** The `performance.now()` after which the work rejects with a `TimeLimitError`. */
  readonly deadline?: number;
  /** What its engines may take together. In the editor it is a loan from the `Budget`. */
  readonly memoryBytes?: number;
  /** The work waits for a promise that this gives. */
  readonly onProgress?: (fraction: number) => void | Promise<void>;
}

export class TimeLimitError extends RefusalError {
  constructor(message = 'The time limit passed.') {
    super(message);
  }
}

/** The reason of a signal that was aborted without one of its own. */
export function cancellation(): Error {
  return AbortSignal.abort().reason as Error;
}

export function isCancellation(error: unknown): boolean {
  return (error as Error | null)?.name === 'AbortError';
}

/** The one driver. Between slices, messages, timers and a terminal's signals get through. */
export async function runJob<T>(job: Job<T>, limits: Limits = {}): Promise<T> {
  try {
    limits.signal?.throwIfAborted();
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
      await pause(limits, step.value);
    }
  } finally {
    // Runs the `finally` blocks of a job that was cut short.
    job.return(undefined as T);
  }
}

/** What the driver does between slices. */
export async function pause(
  { signal, deadline = Infinity, onProgress }: Limits,
  fraction: number,
): Promise<void> {
  await onProgress?.(fraction);
  await new Promise<void>((resume) => inNextTurn(resume));
  signal?.throwIfAborted();
  if (performance.now() > deadline) throw new TimeLimitError();
}

/** Runs a job without a pause: for the library's synchronous calls, and for small work inside a larger job. */
export function finishJob<T>(job: Generator<unknown, T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

export function* paced<T>(steps: Steps<T>, progress: () => number = () => 0): Job<T> {
  let deadline = performance.now() + SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    yield Math.min(1, progress());
    deadline = performance.now() + SLICE_MS;
  }
}

/** Work of which only the latest counts. This is the one place where a result that comes too late is dropped. */
export class LatestWork {
  private controller: AbortController | null = null;

  get isBusy(): boolean {
    return this.controller !== null;
  }

  /** Cancels the work before it. Gives null if this is canceled or overtaken in its turn. */
  async run<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | null> {
    this.cancel();
    const controller = (this.controller = new AbortController());
    const { signal } = controller;
    try {
      const result = await work(signal);
      return signal.aborted ? null : result;
    } catch (error) {
      if (signal.aborted || isCancellation(error)) return null;
      throw error;
    } finally {
      if (this.controller === controller) this.controller = null;
    }
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = null;
  }
}

/** Work that awaits other things, as an export does its encoders, is no `Job`. This makes it pause as often as one. */
export class Pacer {
  private nextPause = 0;
  private fraction = 0;

  constructor(private readonly limits: Limits) {}

  async pauseIfDue(fraction = this.fraction): Promise<void> {
    this.fraction = fraction;
    if (performance.now() < this.nextPause) return;
    await pause(this.limits, fraction);
    this.nextPause = performance.now() + SLICE_MS;
  }

  async finish<T>(steps: Steps<T>): Promise<T> {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      await this.pauseIfDue();
    }
  }
}
