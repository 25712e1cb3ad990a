import { type ExportApi, type ExportListener, openChannel } from '../../core/contract';
import { renderExport } from '../../core/imaging';
import { pagePort } from './worker-port';

const api: ExportApi = {
  render: (request) => renderExport(request, (fraction) => void page.progress(fraction)),
};
const page = openChannel<ExportListener>(pagePort, api);
