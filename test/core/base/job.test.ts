import assert from 'node:assert/strict';
import { identify } from '../../../src/core/analysis/settling/identify';
import { paced, SLICE_MS, type Steps } from '../../../src/core/base/job';
import { rle } from '../analysis/specimens';

describe('a job', () => {
  it('pauses with its progress once a slice of time is used up, and ends with its result', () => {
    function* slowSteps(): Steps<string> {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 * SLICE_MS);
      yield;
      return 'result';
    }
    const job = paced(slowSteps(), () => 0.5);
    assert.deepEqual([job.next().value, job.next().value], [0.5, 'result']);
  });

  it('that would run for hours can be left after its first pause', () => {
    const puffer = rle('3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!');
    const { done, value } = identify(puffer, { maxGenerations: 1e9 }).next();
    assert.ok(!done && value >= 0 && value < 1);
  });
});
