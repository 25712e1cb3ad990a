import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describeOnPosix, useCommandLine } from './harness';

const BLOCK = 'x = 2, y = 2, rule = B3/S23\n2o$2o!\n';

describe("the command line's output", () => {
  const { at, read, argv, life } = useCommandLine();
  const write = (name: string, text: string) => fs.writeFileSync(at(name), text);
  const drafts = () => fs.readdirSync(at()).filter((name) => name.startsWith('.life-'));
  const shell = (script: string, args: string) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, ...argv(args)], { cwd: at(), encoding: 'utf8' });
  before(() => write('block.rle', BLOCK));

  it("keeps a file's escapes from a terminal, and changes nothing for a pipe", () => {
    write('terminal.cjs', 'process.stdout.isTTY = true;');
    const hostile = `#C a\x1b]0;title\x07\x9b2J\tb\n${BLOCK}`;
    assert.equal(life('convert - -', hostile).stdout, hostile);
    assert.equal(
      life('convert - -', hostile, 'terminal.cjs').stdout,
      `#C a\\x1b]0;title\\x07\\x9b2J\tb\n${BLOCK}`,
    );
    const picture = life('render block.rle -o - -f png', '', 'terminal.cjs');
    assert.deepEqual([picture.status, picture.stdout], [1, '']);
    assert.match(picture.stderr, /garble the terminal/);
    const { stdout } = life(['run', 'a\x9b\x7f.rle', '--json']);
    assert.doesNotMatch(stdout.trimEnd(), /\p{Cc}/u);
    assert.equal(JSON.parse(stdout).file, 'a\x9b\x7f.rle');
  });

  describeOnPosix('links, owners and devices', () => {
    it('appends to a log that the shell opened for appending', () => {
      write('log', 'kept\n');
      shell('"$@" >> log', 'convert block.rle /dev/stdout');
      shell('"$@" 2>> log', 'convert block.rle /dev/stderr');
      shell('"$@" 3>> log', 'convert block.rle /dev/fd/3 -f rle');
      assert.equal(read('log'), `kept\n${BLOCK.repeat(3)}`);
      assert.equal(life('convert block.rle /dev/null -f rle').status, 0);
    });

    it('writes through a link, even to a file that is yet to be made', () => {
      fs.mkdirSync(at('deep/er'), { recursive: true });
      fs.symlinkSync('deep/er', at('short'));
      fs.symlinkSync('../real.rle', at('deep/er/link.rle'));
      for (const source of ['eater.rle', 'block.rle']) {
        life(`convert ${source} short/link.rle`);
        assert.deepEqual(
          [fs.lstatSync(at('short/link.rle')).isSymbolicLink(), read('deep/real.rle')],
          [true, read(source)],
        );
      }
      fs.symlinkSync('circle.rle', at('circle.rle'));
      assert.match(life('convert block.rle circle.rle').stderr, /links lead in a circle/);
    });

    it('keeps the owner, the mode and hard links', () => {
      const identity = () => (({ uid, gid, mode }) => [uid, gid, mode])(fs.statSync(at('owned.rle')));
      write('owned.rle', 'old');
      fs.chmodSync(at('owned.rle'), 0o660);
      // Only root can give a file away.
      if (process.getuid?.() === 0) fs.chownSync(at('owned.rle'), 1234, 4321);
      const before = identity();
      life('convert eater.rle owned.rle');
      assert.deepEqual([identity(), read('owned.rle')], [before, read('eater.rle')]);
      fs.linkSync(at('owned.rle'), at('twin.rle'));
      life('convert block.rle owned.rle');
      assert.deepEqual([identity(), read('owned.rle'), read('twin.rle')], [before, BLOCK, BLOCK]);
    });

    it('leaves the old bytes and no draft when the room runs out', () => {
      write('wide.cells', `${'O.'.repeat(2000)}O\n`);
      for (const name of ['single.rle', 'linked.rle']) write(name, BLOCK);
      fs.linkSync(at('linked.rle'), at('other.rle'));
      for (const name of ['single.rle', 'linked.rle']) {
        const { status } = shell('ulimit -f 1; "$@"', `convert wide.cells ${name}`);
        assert.deepEqual([status, read(name), drafts()], [1, BLOCK, []]);
      }
    });

    it('finishes the file and leaves no draft when Ctrl+C comes in mid-write', () => {
      write(
        'interrupt.cjs',
        `const fs = require('node:fs'), rename = fs.renameSync;
        fs.renameSync = (...paths) => (process.kill(process.pid, 'SIGINT'), rename(...paths));`,
      );
      const { status } = life('convert block.rle whole.rle', '', 'interrupt.cjs');
      assert.deepEqual([status, read('whole.rle'), drafts()], [null, BLOCK, []]);
    });
  });
});
