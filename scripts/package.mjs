// Usage: npm run package -- [--out FILE] [--skip-build]
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const SIZE_LIMIT_BYTES = 2_500_000;

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

const { values } = parseArgs({ options: { out: { type: 'string' }, 'skip-build': { type: 'boolean' } } });
const out = values.out && resolve(values.out);
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

if (!existsSync('node_modules')) {
  console.log('Installing the dependencies with npm ci.');
  if (spawnSync('npm ci', { stdio: 'inherit', shell: true }).status !== 0) fail('npm ci failed.');
}
const { createVSIX } = await import('@vscode/vsce');

if (
  !values['skip-build'] &&
  spawnSync(process.execPath, ['esbuild.mjs'], { stdio: 'inherit' }).status !== 0
) {
  fail('The build failed.');
}

if (!out) {
  for (const name of readdirSync('.')) if (name.endsWith('.vsix')) rmSync(name);
}
const vsix = out ?? `${manifest.name}-${manifest.version}.vsix`;
await createVSIX({
  packagePath: vsix,
  dependencies: false,
  allowMissingRepository: true,
  // vsce points the README's relative links at the repository, and refuses them where there is none.
  rewriteRelativeLinks: Boolean(manifest.repository),
});

const { size } = statSync(vsix);
if (size > SIZE_LIMIT_BYTES) {
  rmSync(vsix);
  fail(
    `The .vsix is ${size} bytes, over the limit of ${SIZE_LIMIT_BYTES}. \`npx vsce ls --no-dependencies\` lists what is in it.`,
  );
}
