import { render } from 'preact';
import { messageOf } from '../../core/base';
import { App } from '../chrome/app';
import { WorkerStopped } from './bundled-worker';
import { keepFocusOnGrid } from './focus';
import { startFrames } from './frames';
import { host, serveHost } from './host';
import { listenForKeys } from './keys';
import { defineControlsAfterFirstPaint } from './late-controls';
import { reportToHost } from './status-reports';
import { listenForTransfers } from './transfers';
import { keepWorkerInformed, viewApi } from './view-api';

// Nothing fails in silence.
window.addEventListener('unhandledrejection', ({ reason }) => {
  if (!(reason instanceof WorkerStopped)) void host.warn(`Game of Life: ${messageOf(reason)}`);
});

serveHost(viewApi);
keepWorkerInformed();
startFrames();
reportToHost();
listenForKeys();
listenForTransfers();
render(<App />, document.getElementById('root') ?? document.body);
keepFocusOnGrid();
void defineControlsAfterFirstPaint();
