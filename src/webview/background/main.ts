/**
 * Every worker but the simulation's, which must start at once. They share one script, since each would
 * otherwise add its own copy of the engines to the package. A worker evaluates only the part that its name asks for.
 */
import type { WorkerName } from '../shared';

const PARTS: Readonly<Record<Exclude<WorkerName, 'simulation-worker'>, () => Promise<unknown>>> = {
  'export-worker': () => import('../worker/export-worker'),
  'soup-worker': () => import('../worker/soup-worker'),
  'gallery-worker': () => import('../gallery/worker/main'),
};

void PARTS[self.name as keyof typeof PARTS]();
