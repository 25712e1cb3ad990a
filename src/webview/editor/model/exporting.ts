import { signal } from '@preact/signals';
import type { ExportApi, ExportListener, HostApi, Remote } from '../../../core/contract';
import { checkExport, type ExportRequest } from '../../../core/imaging';
import { connectWorker, type StartWorker, WorkerStopped } from '../../shared';

/** Pictures and videos, each encoded in a worker of its own, which is loaded only then. Canceling simply ends it. */
export class ExportingModel {
  /** The export under way. */
  readonly progress = signal<{ readonly fraction: number; cancel(): void } | null>(null);

  constructor(private readonly uses: { host: Remote<HostApi>; startWorker: StartWorker }) {}

  /** The file is written last. Gives the reason if it could not be made. */
  async exportImage(request: ExportRequest): Promise<string | null> {
    let failure = checkExport(request);
    if (failure) return failure;
    const cancel = (): void => {
      worker.stop();
      this.progress.value = null;
    };
    const listener: ExportListener = {
      progress: (fraction) => void (this.progress.value &&= { fraction, cancel }),
    };
    const port = this.uses.startWorker('export-worker', (reason) => {
      failure = `The export failed: ${reason}`;
      cancel();
    });
    const worker = connectWorker<ExportApi>(port, listener);
    this.progress.value = { fraction: 0, cancel };
    try {
      const result = await worker.api.render(request).finally(cancel);
      if (!result.ok) return result.message;
      await this.uses.host.saveFile(request.format, result.bytes);
      return null;
    } catch (error) {
      if (error instanceof WorkerStopped) return failure;
      throw error;
    }
  }
}
