import { addTally, type SoupTally } from './tally';

/** Tallies a range of a search's soups, usually on another thread. */
export type SoupWorker = (from: number, count: number) => Promise<SoupTally>;

/** Long enough that messages cost nothing, and short enough that results come steadily. */
const BATCH_MS = 100;

/**
 * Shares the soups from `start` up to `end` out among workers, in batches that follow their pace, and adds them to
 * `tally` in order. So the tally never has a gap: to pause, stop the workers, and later go on from where it ends.
 */
export async function shareOutSoups(
  tally: SoupTally,
  [start, end]: readonly [number, number],
  workers: readonly SoupWorker[],
  onProgress: () => void,
): Promise<void> {
  const early = new Map<number, SoupTally>();
  let [handedOut, added] = [start, start];
  const employ = async (worker: SoupWorker): Promise<void> => {
    for (let size = 1; handedOut < end;) {
      const from = handedOut;
      const count = Math.min(size, Math.ceil((end - from) / workers.length));
      handedOut += count;
      const began = performance.now();
      early.set(from, await worker(from, count));
      size = performance.now() - began < BATCH_MS ? 2 * count : Math.ceil(count / 2);
      for (let batch; (batch = early.get(added)); added += batch.soups) {
        early.delete(added);
        addTally(tally, batch);
      }
      onProgress();
    }
  };
  await Promise.all(workers.map(employ));
}
