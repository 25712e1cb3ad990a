/** The worker that reads, draws, runs and searches files for the gallery and Find Shape. */
import { pagePort } from '../../worker';
import { serveFiles } from './file-work';

serveFiles(pagePort);
