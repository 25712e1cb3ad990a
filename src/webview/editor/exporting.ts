import { signal } from '@preact/signals';
import type { ExportApi, ExportListener } from '../../core/contract';
import { checkExport, type ExportRequest } from '../../core/imaging';
import { startWorker, WorkerStopped } from './bundled-worker';
import { host } from './host';

/** The export under way. */
export const exporting = signal<{ readonly fraction: number; cancel(): void } | null>(null);

/**
 * Encodes in a worker of its own, which is loaded only now and which canceling simply ends. The file is
 * written last. Gives the reason if it could not be made.
 */
export async function exportImage(request: ExportRequest): Promise<string | null> {
  let failure = checkExport(request);
  if (failure) return failure;
  const listener: ExportListener = {
    progress: (fraction) => void (exporting.value &&= { fraction, cancel }),
  };
  const worker = startWorker<ExportApi>('export-worker', listener, (reason) => {
    failure = `The export failed: ${reason}`;
    cancel();
  });
  function cancel(): void {
    worker.stop();
    exporting.value = null;
  }
  exporting.value = { fraction: 0, cancel };
  try {
    const result = await worker.api.render(request).finally(cancel);
    if (!result.ok) return result.message;
    await host.saveFile(request.format, result.bytes);
    return null;
  } catch (error) {
    if (error instanceof WorkerStopped) return failure;
    throw error;
  }
}
