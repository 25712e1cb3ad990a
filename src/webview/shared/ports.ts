/* A page's lines to its workers. */
import { movableBuffers, type WorkerPort } from '../../core/contract';
import { type LoadingWorker, loadWorker, type WorkerName } from './load-worker';

export type StartWorker = (name: WorkerName, failed: (reason: string) => void) => WorkerPort;

function takeFirstWorker(name: WorkerName): LoadingWorker | undefined {
  const { firstWorker } = window;
  if (firstWorker?.name !== name) return undefined;
  delete window.firstWorker;
  return firstWorker;
}

export const startWorker: StartWorker = (name, failed) => {
  const { ready, failure } = takeFirstWorker(name) ?? loadWorker(name);
  void failure.then(failed);
  const withWorker = (use: (worker: Worker) => void): void => void ready.then(use, () => undefined);
  return {
    post: (message) => withWorker((worker) => worker.postMessage(message, movableBuffers(message))),
    listen: (receive) =>
      withWorker((worker) => worker.addEventListener('message', (event) => receive(event.data))),
    terminate: () => withWorker((worker) => worker.terminate()),
  };
};
