import assert from 'node:assert/strict';
import { type Cells, populationOf } from '../../../src/core/cells/cells';
import { openChannel, type Port, type Remote } from '../../../src/core/contract/channel';
import { fromWire, toWire } from '../../../src/core/contract/wire';
import { sameUniverse, type Universe } from '../../../src/core/pattern/pattern';
import { endlessGliders } from '../../support/cell-sets';
import { universeOf } from '../../support/pictures';
import { GLIDER } from '../../support/worlds';

/** As between a webview and its host: JSON, but for byte arrays. */
function carried(message: unknown): unknown {
  const json = JSON.stringify(message, (_, value) =>
    value instanceof Uint8Array ? { bytes: [...value] } : value,
  );
  return JSON.parse(json, (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value));
}

function connect<Api extends object>(api: Api): Remote<Api> {
  const receivers: ((message: unknown) => void)[] = [];
  const port = (side: number): Port => ({
    post: (message) => receivers[1 - side](carried(message)),
    listen: (receive) => void (receivers[side] = receive),
  });
  openChannel(port(0), api);
  return openChannel<Api>(port(1), {});
}

describe('a channel', () => {
  it('carries a universe there and back', async () => {
    const universe = universeOf(GLIDER, { generation: 2n ** 80n + 1n });
    const echoed = await connect({ echo: (sent: Universe) => sent }).echo(universe);
    assert.ok(sameUniverse(echoed, universe));
    assert.deepEqual(echoed.rule, universe.rule);
  });

  it('carries a tree that could never be flattened', () => {
    const cells = endlessGliders(50);
    assert.equal(populationOf(fromWire(carried(toWire(cells))) as Cells), populationOf(cells));
  });

  it('hands cells on whole, again and again, through a port that moves their bytes', () => {
    const cells = fromWire(carried(toWire(universeOf(GLIDER).cells.occupied))) as Cells;
    const moved = () => {
      const message = toWire(cells) as { $cells: Uint8Array<ArrayBuffer> };
      return fromWire(structuredClone(message, { transfer: [message.$cells.buffer] })) as Cells;
    };
    assert.deepEqual([moved(), moved(), cells, moved()].map(populationOf), [5n, 5n, 5n, 5n]);
    assert.equal(cells.root, cells.root);
  });

  it('leaves plain values as they are, text that looks wrapped included', () => {
    const values = [null, 0, false, '', '{"$bigint":"1"}', [[-1n]], { a: { b: [] } }];
    assert.deepEqual(fromWire(carried(toWire(values))), values);
  });

  it("keeps an error's message", async () => {
    const remote = connect({ fail: () => Promise.reject(new RangeError('Too far.')) });
    await assert.rejects(remote.fail(), { message: 'Too far.' });
  });

  it('rejects the calls that are waiting when it closes', async () => {
    const remote = connect({ wait: () => new Promise(() => undefined) });
    const waiting = remote.wait();
    remote.$close(new Error('Closed.'));
    await assert.rejects(waiting, /Closed/);
  });
});
