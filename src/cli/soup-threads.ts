import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type MessagePort, Worker, workerData } from 'node:worker_threads';
import { searchSoups, type SoupCrew, type SoupSearch, type SoupTally } from '../core/analysis';
import { finishJob } from '../core/base';

/** Runs a crew to its end. Several threads each load this same program, which then calls `serveSoups`. */
export async function runOnThreads(crew: SoupCrew, search: SoupSearch, threads: number): Promise<void> {
  if (threads <= 1) return crew.run([(from, count) => nextTurn(finishJob(searchSoups(search, from, count)))]);
  const workers = Array.from({ length: threads }, () => new Worker(__filename, { workerData: search }));
  const ask = async (worker: Worker, range: [from: number, count: number]): Promise<SoupTally> => {
    worker.postMessage(range);
    return ((await once(worker, 'message')) as [SoupTally])[0];
  };
  try {
    await crew.run(workers.map((worker) => (from, count) => ask(worker, [from, count])));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

export function serveSoups(port: MessagePort): void {
  port.on('message', ([from, count]: [number, number]) =>
    port.postMessage(finishJob(searchSoups(workerData as SoupSearch, from, count))),
  );
}
