import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { host } from './host';
import { failure, simulation } from './simulation';
import { problem } from './state';

const BEAT_MS = 1000;

export const isVisible = signal(true);

/** True while `ping` has gone unanswered for `patience` beats. Beats are counted, so sleep is no silence. */
function watchSilence(ping: () => Promise<void>, patience: number): ReadonlySignal<boolean> {
  const isSilent = signal(false);
  let missed = 0;
  const answered = (): void => {
    missed = 0;
    isSilent.value = false;
  };
  setInterval(() => {
    if (!isVisible.value) return;
    if (missed === 0) ping().then(answered, answered);
    isSilent.value = ++missed > patience;
  }, BEAT_MS);
  return isSilent;
}

/** A webview outlives a restart of the extension host, and is told nothing. */
export const isHostSilent = watchSilence(() => host.ping(), 3);
/** A worker that the browser ends for lack of memory raises no error. */
const isWorkerSilent = watchSilence(() => simulation().ping(), 6);

/** While this holds, the grid is covered and takes no input. */
export const isBlocked = computed(
  () => Boolean(problem.value ?? failure.value) || isHostSilent.value || isWorkerSilent.value,
);
