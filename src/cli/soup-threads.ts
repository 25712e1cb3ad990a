import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type MessagePort, Worker, workerData } from 'node:worker_threads';
import { searchSoups, type SoupSearch, type SoupTally, type SoupWorker } from '../core/analysis';
import { finishJob } from '../core/base';

/** Lends workers for the search. Several threads each load this same program, which then calls `serveSoups`. */
export async function withThreads(
  search: SoupSearch,
  threads: number,
  use: (workers: SoupWorker[]) => Promise<void>,
): Promise<void> {
  if (threads <= 1) return use([(from, count) => nextTurn(finishJob(searchSoups(search, from, count)))]);
  const workers = Array.from({ length: threads }, () => new Worker(__filename, { workerData: search }));
  const ask = async (worker: Worker, range: [from: number, count: number]): Promise<SoupTally> => {
    worker.postMessage(range);
    return ((await once(worker, 'message')) as [SoupTally])[0];
  };
  try {
    await use(workers.map((worker) => (from, count) => ask(worker, [from, count])));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export function serveSoups(port: MessagePort): void {
  port.on('message', ([from, count]: [number, number]) =>
    port.postMessage(finishJob(searchSoups(workerData as SoupSearch, from, count))),
  );
}
