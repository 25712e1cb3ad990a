import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { boundsOf } from '../../../src/core/cells/bounds';
import { countOf } from '../../../src/core/cells/cells';
import { cellsByState } from '../../../src/core/cells/field';
import { createPlainEngine } from '../../../src/core/engines/steppers/plain-engine';
import { compileRuleFile, firingLine, ruleFileLookup } from '../../../src/core/rule/files/rule-file';
import { transitionOf } from '../../../src/core/rule/next-state';
import { resolveRuleSpec } from '../../../src/core/rule/rule-spec';
import { fieldOfRle, RULE_CASES_FOLDER, worldOfSpec } from '../../support/rule-cases';

const table = (body: string, states = 3, neighborhood = 'vonNeumann', symmetries = 'rotate4') =>
  `@RULE Test\n@TABLE\nn_states:${states}\nneighborhood:${neighborhood}\nsymmetries:${symmetries}\n${body}`;
const tree = (nodes: string, count = 5) =>
  `@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=${count}\n${nodes}`;

const FIXTURES = readdirSync(RULE_CASES_FOLDER)
  .filter((name) => name.endsWith('.rule'))
  .map((name) => readFileSync(join(RULE_CASES_FOLDER, name), 'utf8'));

function ruleOf(source: string) {
  const result = compileRuleFile(source);
  assert(result.ok, result.message);
  return result.rule;
}

describe('a rule file', () => {
  it('means the same however it is typed', () => {
    const { nodes } = ruleOf(table('0,1,0,0,0,2\n2,0,0,0,0,1'));
    const texts = [
      table('010002\n200001 # packed'),
      table('0, 1, 0, 0, 0, 2 a birth\n\t2 0 0 0 0 1'),
      table('var one = { 1 }\nvar a={0}\n0,one,a,a,a,2\n2,0,0,0,0,one', 3, ' vonneumann # four'),
      `\uFEFF${table('010002\n200001\n@TREE\nunread').replaceAll('\n', '\r\n')}`,
      table('010002\n200001').replaceAll('\n', '\r'),
    ];
    for (const text of texts) assert.deepEqual(ruleOf(text).nodes, nodes, text);
  });

  it('gives names and colors to states', () => {
    const rule = ruleOf(
      table(
        '@NAMES\n1 hot wire\n9 none\n@COLORS\n0 0 0 200 100 0 a fade\n# 1 1 1 1\n3 1 2 3 dark\n7 1 1 1\nred',
        4,
      ),
    );
    assert.deepEqual(rule.stateNames, [null, 'hot wire', null, null]);
    assert.deepEqual(rule.stateColors, [null, 0, 0x643200, 0x010203]);
  });

  it('has each fault told with its line', () => {
    const faults: [string, number, RegExp][] = [
      ['', 1, /starts with @RULE/],
      ['@RULE ../x\n@TABLE', 1, /a name made of/],
      ['@RULE Test\n@COLORS', 1, /neither a @TABLE nor a @TREE/],
      ['@RULE Test\n@TABLE\nn_states:2\n\n000000', 5, /needs a line "neighborhood:"/],
      [table('', 257), 3, /n_states goes from 2 to 256/],
      [table('', 3, 'Margolus'), 4, /"Margolus" is not one of/],
      [table('', 3, 'vonNeumann', 'rotate8'), 5, /"rotate8" are not among those of vonNeumann/],
      [table('\n0,1,0,0,1'), 7, /has 6 entries.*This has 5/],
      [table('0,1,0,0,1,0,1'), 6, /This has 7/],
      [table(',,'), 6, /This has 0/],
      [table('0,1,0,0,0,3'), 6, /from 0 to 2, and cannot be "3"/],
      [table('0,a,0,0,0,1\nvar a={1}'), 6, /"a" is neither a state nor a variable/],
      [table('var a={}'), 6, /Expected a variable and its states/],
      [table('var a={1,2}\n0,1,0,0,0,a'), 7, /"a" has no one value/],
      [table('100002\n000001'), 7, /all of empty space/],
      [tree('1 0 1'), 5, /num_nodes is 5, but the tree has 1/],
      [tree('1 0 2', 1), 6, /from 0 to 1/],
      [tree('1 0', 1), 6, /2 entries, and this has 1/],
      [tree('1 0 1\n3 0 0', 2), 7, /earlier node of depth 2/],
      [tree('1 0 1\n2 0 0', 2), 7, /depth must be 5/],
      [tree('', 9_000_000), 5, /limit of 16,777,216 entries/],
    ];
    for (const [text, line, cause] of faults) {
      const result = compileRuleFile(text);
      assert.match(result.message, cause);
      assert.equal(result.line, line, result.message);
    }
  });

  it('is refused, with the limit, if it would explode', () => {
    const all = (states: number) => Array.from({ length: states }, (_, state) => state).join();
    const variables = (states: number) =>
      [...'abcdefgh'].map((name) => `var ${name}={${all(states)}}\n`).join('');
    const repeated = table(`${variables(200)}1,a,a,b,b,c,c,d,d,2`, 200, 'Moore');
    assert.match(compileRuleFile(repeated).message, /limit of 500,000 transitions/);
    // To find two neighbors alike, a tree must remember every neighbor so far.
    const pairs = table(`${variables(200)}1,a,a,b,c,d,e,f,g,a`, 200, 'Moore', 'permute');
    assert.match(compileRuleFile(pairs).message, /limit of [\d,]+ (steps|entries)/);
  });

  it('names the line that fires, whose result is what the tree gives', () => {
    for (const rule of FIXTURES.filter((text) => text.includes('@TABLE')).map(ruleOf)) {
      const transition = transitionOf(rule);
      for (const cells of fc.sample(fc.array(fc.nat(rule.states - 1), { minLength: 9, maxLength: 9 }), {
        seed: 2,
        numRuns: 20,
      })) {
        const line = firingLine(rule, cells);
        // The table cut down to that one line must give the same.
        const others = (text: string, index: number) =>
          index + 1 !== line.number && /^\w+(,|\d{3}$)/.test(text);
        const alone = ruleOf(
          rule.source
            .split('\n')
            .filter((text, index) => !others(text, index))
            .join('\n'),
        );
        assert.equal(transition(cells), transitionOf(alone)(cells), rule.name);
      }
    }
    const wireWorld = worldOfSpec('WireWorld').rule;
    assert.match(firingLine(wireWorld, [1, 0, 0, 0, 3, 0, 0, 2, 1]).text, /wire beside one or two heads/);
    assert.equal(firingLine(wireWorld, [1, 0, 0, 0, 3, 0, 0, 1, 1]), 'unmatched');
    assert.equal(firingLine(worldOfSpec('Tree-4').rule, Array(9).fill(1)), null);
  });

  it('compiles to a sound tree, or is refused at one of its lines, however it is mangled', () => {
    const small = FIXTURES.filter((text) => !text.includes('Moore'));
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(12),
      fc.constantFrom('', 'var ', '@TREE', '999', ...'0123,{}=:#@ \n-a'),
    );
    const check = fc.property(
      fc.constantFrom(...small),
      fc.array(edit, { maxLength: 3 }),
      (source, edits) => {
        const text = edits.reduce(
          (t, [at, cut, put]) => t.slice(0, at % t.length) + put + t.slice((at % t.length) + cut),
          source,
        );
        const result = compileRuleFile(text);
        if (!result.ok) return assert(result.line >= 1 && result.line <= text.split('\n').length);
        const { states } = result.rule;
        for (let state = 0; state < states; state++)
          assert(transitionOf(result.rule)(Array(9).fill(state)) < states);
      },
    );
    fc.assert(check, { seed: 13, numRuns: Number(process.env.LIFE_TEST_RUNS ?? 300) });
  });
});

describe('a lookup of rule files', () => {
  it('gives an edited file a new key, compiles an unchanged one once, and reports a broken one', () => {
    let text = table('010002');
    const lookup = ruleFileLookup((name) => (name === 'WireWorld' ? text : undefined));
    const resolve = () => resolveRuleSpec('WireWorld:T5,5', lookup);
    const first = resolve().rule;
    assert.deepEqual([first.name, first.states], ['WireWorld', 3]);
    assert.equal(resolve().rule, first);
    assert.equal(
      resolveRuleSpec(
        'Mine',
        ruleFileLookup(() => first),
      ).rule,
      first,
    );
    text = table('010001');
    assert.notEqual(resolve().rule.key, first.key);
    text = table('01000');
    assert.match(resolve().message, /^WireWorld\.rule, line 6: /);
  });

  it('has WireWorld', () => {
    const transition = transitionOf(worldOfSpec('WireWorld').rule);
    for (const cells of fc.sample(fc.array(fc.nat(3), { minLength: 9, maxLength: 9 }), {
      seed: 1,
      numRuns: 1000,
    })) {
      const heads = cells.filter((state) => state === 1).length;
      assert.equal(transition(cells), [0, 2, 3, heads === 1 || heads === 2 ? 1 : 3][cells[4]]);
    }
  });

  it("has Langton's ant", () => {
    const engine = createPlainEngine(worldOfSpec('Langtons-Ant'));
    engine.load(fieldOfRle('B!'));
    const filled = new Set<string>();
    let [x, y, heading] = [0, 0, 0];
    for (let step = 0; step < 300; step++) {
      const wasFilled = filled.delete(`${x},${y}`);
      if (!wasFilled) filled.add(`${x},${y}`);
      heading = (heading + (wasFilled ? 3 : 1)) % 4;
      [x, y] = [x + [0, 1, 0, -1][heading], y + [-1, 0, 1, 0][heading]];
      engine.slice(1n);
      const onFilled = Number(filled.has(`${x},${y}`));
      const states = cellsByState(engine.cells());
      assert.deepEqual(boundsOf(states.get(2 + heading + 4 * onFilled)), { x, y, width: 1, height: 1 });
      assert.equal(countOf(states.get(1)), filled.size - onFilled);
    }
  });
});
