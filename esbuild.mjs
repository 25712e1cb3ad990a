import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { buildKernel } from './scripts/build-kernel.mjs';
import { thirdPartyNotices } from './scripts/setup/notices.mjs';

const debug = process.argv.includes('--debug');
const outdir = 'dist';

const common = { bundle: true, minify: !debug, sourcemap: debug, outdir, logLevel: 'warning' };
const host = { ...common, format: 'cjs', external: ['vscode'], target: 'es2022' };

const bundles = [
  { ...host, platform: 'node', entryPoints: { extension: 'src/extension/extension.ts' } },
  { ...host, platform: 'browser', entryPoints: { 'extension.browser': 'src/extension/extension.ts' } },
  {
    ...host,
    platform: 'node',
    external: ['mediabunny'],
    entryPoints: { cli: 'src/cli/main.ts' },
    banner: { js: '#!/usr/bin/env node' },
  },
  {
    ...common,
    format: 'iife',
    target: 'es2022',
    loader: { '.ttf': 'file' },
    entryPoints: {
      editor: 'src/webview/editor/main.tsx',
      compare: 'src/webview/compare/main.tsx',
      markdown: 'src/webview/markdown/main.ts',
      'simulation-worker': 'src/webview/worker/simulation-worker.ts',
      'export-worker': 'src/webview/worker/export-worker.ts',
    },
  },
];

async function gatherPatterns(folder) {
  const names = await readdir(`media/${folder}`);
  const entries = names.map(async (name) => [name, await readFile(`media/${folder}/${name}`, 'utf8')]);
  await writeFile(`${outdir}/${folder}.json`, JSON.stringify(Object.fromEntries(await Promise.all(entries))));
}

await rm(outdir, { recursive: true, force: true });
await buildKernel();
await Promise.all(bundles.map((options) => build(options)));
await Promise.all(['library', 'examples'].map(gatherPatterns));
// Part of the build, so that the .vsix, `npm pack` and an install from git all have it.
await writeFile(`${outdir}/THIRD-PARTY-NOTICES.txt`, thirdPartyNotices());
