import { signal } from '@preact/signals';
import type { Remote, SimulationApi, SimulationListener } from '../../core/contract';
import { startWorker } from './bundled-worker';
import { host } from './host';
import { boundaryFromFile, sentSketches, status } from './state';

/** A worker that fails again this soon would only fail once more, so the user decides when to retry. */
const RETRY_AFTER_MS = 5000;

/** Counts the times that the worker has had something new to show. */
export const revision = signal(0);
/** Whether the worker holds a universe, and so can be called. */
export const isLoaded = signal(false);
/** Why there is no working simulation. */
export const failure = signal<string | null>(null);
export const commitsInFlight = signal(0);

const listener: SimulationListener = {
  changed: () => void revision.value++,
  warn: (message) => void host.warn(message),
  async commit(commit) {
    commitsInFlight.value++;
    try {
      const outcome = await host.commit(commit);
      if (outcome.kind === 'written') boundaryFromFile.value = outcome.boundaryFromFile;
      return outcome;
    } finally {
      commitsInFlight.value--;
    }
  },
};

let worker = startWorker<SimulationApi>('simulation-worker', listener, crashed);
let lastCrash = -Infinity;

export function simulation(): Remote<SimulationApi> {
  return worker.api;
}

/** Starts a new worker from the text, which is all that outlives the old one. */
export function restartSimulation(): void {
  worker.stop();
  isLoaded.value = false;
  failure.value = null;
  sentSketches.value = [];
  worker = startWorker<SimulationApi>('simulation-worker', listener, crashed);
  void host.ready();
}

function crashed(reason: string): void {
  const lostEdit = sentSketches.value.length > 0 ? ' Your last stroke was lost.' : '';
  const where = status.value ? ` at generation ${status.value.generation}` : '';
  const isRepeat = performance.now() - lastCrash < RETRY_AFTER_MS;
  lastCrash = performance.now();
  if (isRepeat) {
    worker.stop();
    isLoaded.value = false;
    failure.value = `The simulation failed again (${reason}).`;
  } else {
    void host.warn(
      `The simulation failed${where} (${reason}) and has gone back to the file, which is intact.${lostEdit}`,
    );
    restartSimulation();
  }
}
