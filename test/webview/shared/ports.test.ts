import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import type { StartWorker } from '../../../src/webview/shared';

class FakeWorker extends EventTarget {
  readonly received: unknown[] = [];
  postMessage = (message: unknown) => this.received.push(message);
}

describe('a page’s first worker', () => {
  let scripts: string;
  before(() => {
    const bundle = (name: string) =>
      buildSync({
        entryPoints: [join(__dirname, '../../../src/webview/shared', name)],
        bundle: true,
        write: false,
        globalName: 'bundle',
        external: ['cadical-wasm'],
      }).outputFiles[0].text;
    scripts = `${bundle('first-worker.ts')};${bundle('ports.ts')};return bundle.startWorker`;
  });

  /** Runs the two scripts as a page does, and lets the first one's fetches end. */
  async function openPage(status = 200) {
    const workers: FakeWorker[] = [];
    const globals = {
      window: {},
      document: { body: { dataset: { dist: 'dist', worker: 'simulation-worker' } } },
      fetch: async () => ({ ok: status === 200, arrayBuffer: async () => new ArrayBuffer(0) }),
      Worker: function () {
        workers.push(new FakeWorker());
        return workers.at(-1);
      },
    };
    const start: StartWorker = new Function(...Object.keys(globals), scripts)(...Object.values(globals));
    await setImmediate();
    return { start, workers };
  }

  it('starts unasked, and goes only to the first who asks for its kind', async () => {
    const { start, workers } = await openPage();
    assert.equal(workers.length, 1);
    start('background-worker', assert.fail).post('other kind');
    start('simulation-worker', assert.fail).post('first');
    start('simulation-worker', assert.fail).post('restarted');
    await setImmediate();
    assert.deepEqual(
      workers.map(({ received }) => received),
      [['first'], ['other kind'], ['restarted']],
    );
  });

  it('reports a failure from before it was asked for', async () => {
    const [thrown, missing] = [await openPage(), await openPage(404)];
    thrown.workers[0].dispatchEvent(Object.assign(new Event('error'), { message: 'It threw' }));
    const reasons = [thrown, missing].map(
      ({ start }) => new Promise((failed) => start('simulation-worker', failed)),
    );
    assert.deepEqual(await Promise.all(reasons), ['It threw', 'kernels.json could not be loaded']);
  });
});
