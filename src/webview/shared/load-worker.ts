/* Starting a worker. `first-worker.ts` bundles this by itself, so it imports nothing. */

export type WorkerName = 'simulation-worker' | 'background-worker';

export interface LoadingWorker {
  readonly name: WorkerName;
  /** Rejects if its files cannot be had. */
  readonly ready: Promise<Worker>;
  /** Settles with the reason, if the worker fails to load or throws. */
  readonly failure: Promise<string>;
}

declare global {
  interface Window {
    /** Left by `first-worker.ts`, until the page asks for it. */
    firstWorker?: LoadingWorker;
  }
}

/** A file of the build. Only the page can fetch one, and not its workers. */
export async function fetchBuilt(name: string): Promise<ArrayBuffer> {
  const response = await fetch(`${document.body.dataset.dist}/${name}`);
  if (!response.ok) throw new Error(`${name} could not be loaded`);
  return response.arrayBuffer();
}

/** A webview can start a worker only from a Blob. */
async function createWorker(name: WorkerName): Promise<Worker> {
  const [kernels, script] = await Promise.all(['kernels.json', `${name}.js`].map(fetchBuilt));
  const parts = ['globalThis.kernels = ', kernels, ';\n', script];
  const url = URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
  const worker = new Worker(url, { name });
  URL.revokeObjectURL(url);
  return worker;
}

export function loadWorker(name: WorkerName): LoadingWorker {
  const ready = createWorker(name);
  const failure = new Promise<string>((resolve) => {
    ready.then(
      (worker) => worker.addEventListener('error', (event) => resolve(event.message)),
      (error: Error) => resolve(error.message),
    );
  });
  return { name, ready, failure };
}
