import { openChannel, type SimulationListener } from '../../core/contract';
import { createSimulationApi } from './simulation-api';
import { pagePort } from './worker-port';

const listener: SimulationListener = {
  changed: () => void page.changed(),
  commit: (commit) => page.commit(commit),
  warn: (message) => void page.warn(message),
};
const page = openChannel<SimulationListener>(pagePort, createSimulationApi(listener));
