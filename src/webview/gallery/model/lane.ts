import { messageOf, type Refusal } from '../../../core/base';
import type { FilesHostApi, Remote, Source } from '../../../core/contract';
import { connectWorker, type RunningWorker, type StartWorker } from '../../shared';
import type { FileWork, FileWorkListener } from '../worker';

type Loaded = Parameters<FileWork['find']>[0];

/** The call was ended before it answered: it ran out of time, or the lane was stopped. */
export const CUT_SHORT: Refusal = { ok: false, message: 'It takes too long to read.' };

/** A worker that starts when it is needed. Ending it is the one sure way to stop work and to free memory. */
export class Lane {
  private running: (RunningWorker<FileWork> & { ready: Promise<unknown>; failure?: string }) | undefined;

  constructor(
    private readonly host: Pick<FilesHostApi, 'ruleFile'>,
    private readonly startWorker: StartWorker,
    private readonly progress: FileWorkListener['progress'] = () => undefined,
  ) {}

  /** Starts the worker ahead of its first call. */
  start(): NonNullable<Lane['running']> {
    if (this.running) return this.running;
    const port = this.startWorker('gallery-worker', (reason) => {
      running.failure = reason;
      if (this.running === running) this.stop();
    });
    const listener: FileWorkListener = {
      progress: this.progress,
      ruleFile: (uri, name) => this.host.ruleFile(uri, name),
    };
    const worker = connectWorker<FileWork>(port, listener);
    const running: NonNullable<Lane['running']> = {
      ...worker,
      ready: worker.api.ping().catch(() => undefined),
    };
    return (this.running = running);
  }

  /** Whatever goes wrong with one file is that file's answer. */
  async call<T>(
    work: (api: Remote<FileWork>) => Promise<T | Refusal>,
    patienceMs?: number,
  ): Promise<T | Refusal> {
    const running = this.start();
    await running.ready;
    const timer = patienceMs && setTimeout(() => this.running === running && this.stop(), patienceMs);
    try {
      return await work(running.api);
    } catch (error) {
      if (this.running === running) return { ok: false, message: messageOf(error) };
      return running.failure === undefined ? CUT_SHORT : { ok: false, message: running.failure };
    } finally {
      clearTimeout(timer);
    }
  }

  callOn<T>(
    source: Source,
    work: (api: Remote<FileWork>, loaded: Loaded) => Promise<T | Refusal>,
    patienceMs?: number,
  ): Promise<T | Refusal> {
    return this.call(async (api) => work(api, await loaded(source)), patienceMs);
  }

  stop(): void {
    const { running } = this;
    this.running = undefined;
    running?.stop();
  }
}

async function loaded(source: Source): Promise<Loaded> {
  if (!('address' in source)) return source;
  const response = await fetch(source.address);
  if (!response.ok) throw new Error('The file could not be read.');
  return { uri: source.uri, bytes: new Uint8Array(await response.arrayBuffer()) };
}
