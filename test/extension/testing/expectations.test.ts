import assert from 'node:assert/strict';
import type { Job } from '../../../src/core/base/job';
import { missingExpectations } from '../../../src/extension/testing/missing-expectations';
import { runJob } from '../../../src/extension/testing/run-job';

describe('a job in the extension host', () => {
  it('gives its result', async () => {
    function* job(): Job<string> {
      yield 0.5;
      return 'done';
    }
    assert.equal(await runJob(job(), { isCancellationRequested: false }), 'done');
  });

  it('lets the event loop run, so that an endless one can be canceled', async () => {
    function* endless(): Job<never> {
      for (;;) yield 0.25;
    }
    const token = { isCancellationRequested: false };
    const reported: number[] = [];
    const result = await runJob(endless(), token, (fraction) => {
      reported.push(fraction);
      setTimeout(() => (token.isCancellationRequested = true));
    });
    assert.deepEqual([result, reported], [null, [0.25]]);
  });
});

describe('adding expectations', () => {
  it('leaves out a claim that is already made in another spelling, but not a different one', () => {
    const text = '#C Expect:  Period 2\n#C Expect: population 3 at 1\n#C Expect: nonsense\nx = 3, y = 1\n3o!';
    const found = ['Expect: period 2', 'Expect: population 3 at 0'];
    assert.deepEqual(missingExpectations(text, found), ['Expect: population 3 at 0']);
  });
});
