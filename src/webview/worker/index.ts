/** The editor's workers, each an entry point of its own, and what any worker needs. */

export { pagePort } from './worker-port';
