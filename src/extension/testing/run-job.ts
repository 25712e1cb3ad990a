import type { Job } from '../../core/base';

const SLICE_MS = 20;

/** Runs a job in slices, so that other extensions keep working. Null if it was canceled. */
export async function runJob<T>(
  job: Job<T>,
  token: { readonly isCancellationRequested: boolean },
  onProgress?: (fraction: number) => void,
): Promise<T | null> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    if (token.isCancellationRequested) return null;
    const deadline = performance.now() + SLICE_MS;
    let step = job.next();
    while (!step.done && performance.now() < deadline) step = job.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
