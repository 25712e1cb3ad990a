/** The worker that encodes one picture or video. */
import { serveExport } from './export-api';
import { pagePort } from './worker-port';

serveExport(pagePort);
