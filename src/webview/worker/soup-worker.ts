/** One of the workers of a soup search. */
import { parseSoupRule, searchSoups } from '../../core/analysis';
import { finishJob } from '../../core/base';
import { openChannel, type Port, type SoupWorkerApi } from '../../core/contract';
import { pagePort } from './worker-port';

function serveSoups(port: Port): void {
  const api: SoupWorkerApi = {
    search: (form, from, count) =>
      finishJob(searchSoups({ ...form, rule: parseSoupRule(form.rule) }, from, count)),
  };
  openChannel(port, api);
}

serveSoups(pagePort);
