/** A script ahead of the page's own, so that the worker starts up while the browser is still reading that one. */
import { loadWorker, type WorkerName } from './load-worker';

window.firstWorker = loadWorker(document.body.dataset.worker as WorkerName);
