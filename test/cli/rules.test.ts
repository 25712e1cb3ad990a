import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { convertCommand } from '../../src/cli/convert';
import { Call } from '../../src/cli/flags';
import { runCommand } from '../../src/cli/run';
import { assertSameStates, cropped, fieldOfRle, RULE_CASES, RULE_CASES_FOLDER } from '../support/rule-cases';
import { useCommandLine } from './harness';

const SPREAD = '@RULE Spread\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,2,0,2\n';

/** In this process, since starting several hundred would take a minute. */
async function quietly(command, ...args) {
  const write = mock.method(process.stdout, 'write', () => true);
  try {
    assert.ok(await command.run(new Call([...args, '--rules', RULE_CASES_FOLDER], command.flags)));
  } finally {
    write.mock.restore();
  }
}

describe('life, in every family of rules', () => {
  const { at, read, life } = useCommandLine();

  it('matches Golly on every rule case, through RLE and macrocell', async () => {
    const stored = JSON.parse(readFileSync(join(RULE_CASES_FOLDER, 'cases.json'), 'utf8'));
    assert.equal(stored.length, 71);
    for (const [i, { rule, at: expected }] of RULE_CASES.entries()) {
      writeFileSync(at('0.rle'), stored[i].start);
      await quietly(runCommand, at('0.rle'), '-g', '1', '-o', at('1.mc'));
      await quietly(convertCommand, at('1.mc'), at('1.rle'));
      await quietly(runCommand, at('1.rle'), '-g', '1', '-o', at('2.rle'));
      await quietly(runCommand, at('1.mc'), '-g', '24', '--rule', rule, '-o', at('25.rle'));
      for (const [generation, body] of Object.entries(expected))
        assertSameStates(
          cropped(fieldOfRle(read(`${generation}.rle`))),
          fieldOfRle(body),
          `${rule} at ${generation}`,
        );
    }
  }).timeout(120_000);

  it('counts and boxes the live cells of LifeHistory, and drops its marks only aloud', () => {
    assert.match(life('run rle-history.rle -g 40').stdout, /population 5, 3×3, LifeHistory/);
    assert.match(life('run rle-history.rle -g 4 --rule B36/S23').stdout, /population 5, 3×3, B36\/S23/);
    assert.match(life('convert rle-history.rle out.cells').stderr, /marks are dropped/);
    assert.match(life('convert bad-rle-generations.rle out.cells').stderr, /error: Plaintext holds only/);
    assert.match(life('run bad-rle-generations.rle --rule Life').stderr, /cells in state 3/);
  });

  it('finds a rule file beside the pattern or in --rules, and says where it looked', () => {
    mkdirSync(at('tables'));
    writeFileSync(at('spread.rle'), 'x = 1, y = 1, rule = Spread\nB!\n');
    assert.deepEqual(life('run spread.rle --rules tables'), {
      status: 1,
      stdout: '',
      stderr: `spread.rle: error: Rule Spread cannot be run: the file Spread.rule was not found after the pattern's "!", beside the file, or in tables.\n`,
    });
    assert.equal(life('convert spread.rle -').stdout, read('spread.rle'));
    writeFileSync(at('tables/Spread.rule'), SPREAD);
    assert.match(life('run spread.rle -g 3 --rules tables').stdout, /population 4, 4×1, Spread/);
    assert.equal(life('run spread.rle --rule tables/Spread').status, 2);
    writeFileSync(at('Spread.rule'), SPREAD.replace('0,2,0,2', '0,2,0,7'));
    assert.match(life('run spread.rle --rules tables').stderr, /cannot be run\. Spread\.rule, line 6: /);
  });
});
