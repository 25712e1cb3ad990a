/** Long work that pauses about every 10 ms with its progress from 0 to 1. To cancel it, stop calling `next`. */
export type Job<T> = Generator<number, T>;

/** The inner form of a job: it offers to pause after every small piece of work, and keeps no time. */
export type Steps<T> = Generator<void, T>;

export const SLICE_MS = 10;

export function finishJob<T>(job: Generator<unknown, T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

export function* paced<T>(steps: Steps<T>, progress: () => number): Job<T> {
  let deadline = performance.now() + SLICE_MS;
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    yield Math.min(1, progress());
    deadline = performance.now() + SLICE_MS;
  }
}
