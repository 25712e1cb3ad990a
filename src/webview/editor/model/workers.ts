import { openChannel, type Port, type Remote } from '../../../core/contract';

export type WorkerName = 'simulation-worker' | 'export-worker';

/** Messages posted before the worker has loaded wait their turn. */
export type StartWorker = (
  name: WorkerName,
  failed: (reason: string) => void,
) => Port & { terminate(): void };

export interface RunningWorker<Api extends object> {
  readonly api: Remote<Api>;
  /** Calls that are still waiting are rejected with `WorkerStopped`. */
  stop(): void;
}

export class WorkerStopped extends Error {}

export function connectWorker<Api extends object>(
  port: ReturnType<StartWorker>,
  listener: object,
): RunningWorker<Api> {
  const api = openChannel<Api>(port, listener);
  return {
    api,
    stop(): void {
      api.$close(new WorkerStopped());
      port.terminate();
    },
  };
}
