/** Starts the editor in a webview, joined to VS Code and to real workers. */
import { messageOf } from '../../core/base';
import { movableBuffers, type Port } from '../../core/contract';
import { createEditor, mountEditor } from '.';
import { type StartWorker, type WorkerName, WorkerStopped } from './model';

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

/** A webview can start a worker only from a Blob. */
async function loadWorker(name: WorkerName): Promise<Worker> {
  // Under a debugger, a fetch from the bundle's top level takes 50 ms, for the stack trace that is kept with it.
  await Promise.resolve();
  const response = await fetch(`${document.body.dataset.dist}/${name}.js`);
  if (!response.ok) throw new Error(`${name}.js could not be loaded`);
  const url = URL.createObjectURL(new Blob([await response.arrayBuffer()], { type: 'text/javascript' }));
  const worker = new Worker(url, { name });
  URL.revokeObjectURL(url);
  return worker;
}

const startWorker: StartWorker = (name, failed) => {
  const loading = loadWorker(name);
  loading.catch((error: Error) => failed(error.message));
  const withWorker = (use: (worker: Worker) => void): void => void loading.then(use, () => undefined);
  withWorker((worker) => worker.addEventListener('error', (event) => failed(event.message)));
  return {
    post: (message) => withWorker((worker) => worker.postMessage(message, movableBuffers(message))),
    listen: (receive) =>
      withWorker((worker) => worker.addEventListener('message', (event) => receive(event.data))),
    terminate: () => withWorker((worker) => worker.terminate()),
  };
};

const vscode = acquireVsCodeApi();
const host: Port = {
  post: (message) => vscode.postMessage(message),
  listen: (receive) => window.addEventListener('message', (event) => receive(event.data)),
};
const editor = createEditor({ host, startWorker });

// Nothing fails in silence.
window.addEventListener('unhandledrejection', ({ reason }) => {
  if (!(reason instanceof WorkerStopped)) void editor.host.warn(`Game of Life: ${messageOf(reason)}`);
});
mountEditor(editor, document.getElementById('root') ?? document.body);
