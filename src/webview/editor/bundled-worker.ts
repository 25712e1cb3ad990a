import { movableBuffers, openChannel, type Remote } from '../../core/contract';

export interface BundledWorker<Api extends object> {
  readonly api: Remote<Api>;
  /** Calls that are still waiting are rejected with `WorkerStopped`. */
  stop(): void;
}

export class WorkerStopped extends Error {}

/** A webview can start a worker only from a Blob. */
async function loadWorker(bundleName: string): Promise<Worker> {
  // Under a debugger, a fetch from the bundle's top level takes 50 ms, for the stack trace that is kept with it.
  await Promise.resolve();
  const response = await fetch(`${document.body.dataset.dist}/${bundleName}.js`);
  if (!response.ok) throw new Error(`${bundleName}.js could not be loaded`);
  const url = URL.createObjectURL(new Blob([await response.arrayBuffer()], { type: 'text/javascript' }));
  const worker = new Worker(url, { name: bundleName });
  URL.revokeObjectURL(url);
  return worker;
}

/** Calls made while the worker loads wait their turn. */
export function startWorker<Api extends object>(
  bundleName: string,
  listener: object,
  failed: (reason: string) => void,
): BundledWorker<Api> {
  const loading = loadWorker(bundleName).then((worker) => {
    worker.addEventListener('error', (event) => failed(event.message));
    return worker;
  });
  loading.catch((error: Error) => failed(error.message));
  const withWorker = (use: (worker: Worker) => void): void => void loading.then(use, () => undefined);
  const api = openChannel<Api>(
    {
      post: (message) => withWorker((worker) => worker.postMessage(message, movableBuffers(message))),
      listen: (receive) =>
        withWorker((worker) => worker.addEventListener('message', (event) => receive(event.data))),
    },
    listener,
  );
  return {
    api,
    stop(): void {
      api.$close(new WorkerStopped());
      withWorker((worker) => worker.terminate());
    },
  };
}
