import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const ROOT = join(__dirname, '../..');

describe('the scripts and benchmarks, which no test runs', () => {
  it('import only what exists', async () => {
    const entryPoints = ['scripts', 'test/bench'].flatMap((folder) =>
      readdirSync(join(ROOT, folder))
        .filter((name) => name.endsWith('.ts'))
        .map((name) => join(ROOT, folder, name)),
    );
    const options = { bundle: true, splitting: true, format: 'esm', platform: 'node', packages: 'external' };
    const { errors } = await build({
      ...options,
      entryPoints,
      outdir: 'unwritten',
      write: false,
      logLevel: 'silent',
    }).catch((failure) => failure);
    assert.deepEqual(
      errors.map(({ location, text }) => `${location?.file}: ${text}`),
      [],
    );
  });
});
