import { effect } from '@preact/signals';
import type { Status } from '../../core/simulation';
import { host } from './host';
import { status } from './state';

/** A message to the host costs far more than a frame does. */
const REPORT_MS = 120;

export function reportToHost(): void {
  let reported: Status | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    clearTimeout(timer);
    timer = undefined;
    void host.report((reported = status.peek()));
  };
  effect(() => {
    const now = status.value;
    if (now?.activity !== reported?.activity) send();
    else if (now?.generation !== reported?.generation || now?.population !== reported?.population) {
      if (now?.activity === 'stopped') send();
      else timer ??= setTimeout(send, REPORT_MS);
    }
  });
}
