import { type ExportApi, type ExportListener, openChannel, type Port } from '../../core/contract';
import { renderExport } from '../../core/imaging';

/** Answers the page at the other end of the port. */
export function serveExport(port: Port): void {
  const api: ExportApi = {
    render: (request) => renderExport(request, (fraction) => void page.progress(fraction)),
  };
  const page = openChannel<ExportListener>(port, api);
}
