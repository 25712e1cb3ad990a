import assert from 'node:assert/strict';
import { createPlainEngine } from '../../../src/core/engines/plain-engine';
import { formatRuleSpec } from '../../../src/core/rule/rule-spec';
import { oracleAdvance } from '../../support/oracle';
import { assertSameStates, cropped, fieldOfRle, RULE_CASES, worldOfSpec } from '../../support/rule-cases';

describe('the soups that Golly 5 ran', () => {
  it('are all here', () => assert.equal(RULE_CASES.length, 71));

  for (const { family, rule, canonical, world, start, at } of RULE_CASES) {
    it(`match in the plain engine and the oracle: ${family}, ${rule.slice(0, 50)}`, () => {
      assert.equal(formatRuleSpec(world), canonical);
      assert.equal(worldOfSpec(canonical).rule.key, world.rule.key);
      const engine = createPlainEngine(world);
      engine.load(start);
      const run = [start];
      while (run.length <= 25) {
        engine.slice(1n);
        run.push(engine.cells());
      }
      for (const [generation, body] of Object.entries(at)) {
        const before = Number(generation) - 1;
        assertSameStates(cropped(run[before + 1]), fieldOfRle(body), `generation ${generation}`);
        // The oracle is slow on wide neighborhoods, so it takes only the last step to each.
        assertSameStates(oracleAdvance(world, run[before], 1, before), run[before + 1], 'the oracle');
      }
    });
  }
});
