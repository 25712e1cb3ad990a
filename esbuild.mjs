import { copyFile, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { buildKernel, kernelsJson } from './scripts/build-kernel.mjs';
import { libraryTypes } from './scripts/library-types.mjs';
import { thirdPartyNotices } from './scripts/setup/notices.mjs';
import { SOLVER_BUNDLING } from './scripts/setup/solver-bundling.mjs';

const debug = process.argv.includes('--debug');
const outdir = 'dist';

const SOLVER = 'cadical-wasm/cadical.wasm';
/** For Node the solver is a script of its own, which is read only when a search asks for it. */
const SOLVER_SCRIPT = './solver-bytes.js';

const common = {
  ...SOLVER_BUNDLING,
  alias: { [SOLVER]: SOLVER_SCRIPT },
  external: [...SOLVER_BUNDLING.external, SOLVER_SCRIPT],
  bundle: true,
  minify: !debug,
  sourcemap: debug,
  outdir,
  metafile: true,
  logLevel: 'warning',
};
const host = { ...common, format: 'cjs', external: [...common.external, 'vscode'], target: 'es2022' };

/** The kernels are shipped once, in kernels.json. Each kind of bundle gets at them in its own way. */
function kernelsFrom(source) {
  const contents = `export const KERNELS = ${source};`;
  const setup = ({ onLoad }) => onLoad({ filter: /kernel-bytes\.generated/ }, () => ({ contents }));
  return [{ name: 'kernels', setup }];
}
const node = {
  ...host,
  platform: 'node',
  external: [...host.external, './kernels.json'],
  plugins: kernelsFrom("require('./kernels.json')"),
};

const CLI_PLATFORM = 'src/cli/platform.ts';
const cliPlatform = {
  name: 'platform',
  setup: ({ onResolve }) => onResolve({ filter: /^\.\/platform$/ }, () => ({ path: resolve(CLI_PLATFORM) })),
};

/** A small script that starts a large one from V8's code cache. */
function starter(name, statement) {
  const contents = `import { requireCached } from './src/cli/cached-script'; ${statement};`;
  return { ...node, stdin: { contents, resolveDir: '.' }, outdir: undefined, outfile: `${outdir}/${name}` };
}

// A call for help runs little of its command, and must not be the one that fills its cache.
const CLI_START = `const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'help';
  const use = process.argv.some((word) => word === '--help' || word === '-h') ? 'help' : command;
  requireCached(__dirname + (command === 'run' ? '/cli.run.js' : '/cli.all.js'), use)`;

const bundles = [
  // The host calls `supplyKernels`.
  {
    ...host,
    platform: 'browser',
    plugins: kernelsFrom('{}'),
    entryPoints: { 'extension.browser': 'src/extension/extension.ts' },
    // On the desktop it comes from the cache too, and there the solver asks for parts of Node.
    supported: { 'dynamic-import': false },
  },
  // The host needs nothing of Node's, so the desktop runs the browser's bundle, and the package holds it once.
  starter('extension.js', `module.exports = requireCached(__dirname + '/extension.browser.js', 'host')`),
  {
    ...node,
    plugins: [...node.plugins, cliPlatform],
    inject: [CLI_PLATFORM],
    entryPoints: { 'cli.all': 'src/cli/main.ts', 'cli.run': 'src/cli/run-main.ts' },
    // A script that comes from the cache has `require`, but no `import()`.
    supported: { 'dynamic-import': false },
  },
  { ...starter('cli.js', CLI_START), banner: { js: '#!/usr/bin/env node' } },
  // Node prints the line that threw an uncaught error, and a minified line would fill the terminal.
  { ...node, entryPoints: { library: 'src/core/index.ts' }, lineLimit: 200 },
  {
    ...common,
    // The page that starts a worker puts them before its script.
    plugins: kernelsFrom('globalThis.kernels'),
    format: 'iife',
    target: 'es2022',
    loader: { '.ttf': 'file' },
    entryPoints: {
      editor: 'src/webview/editor/main.ts',
      compare: 'src/webview/compare/main.tsx',
      gallery: 'src/webview/gallery/main.tsx',
      run: 'src/webview/run/main.tsx',
      soups: 'src/webview/soups/main.tsx',
      markdown: 'src/webview/markdown/main.ts',
      'first-worker': 'src/webview/shared/first-worker.ts',
      'simulation-worker': 'src/webview/worker/simulation-worker.ts',
      'background-worker': 'src/webview/background/main.ts',
    },
  },
];

/** What must not reach a bundle, however indirectly. Only the bundle shows it, as an index names much that goes unused. */
const KEPT_OUT = [
  [
    /\/(editor|compare|gallery|run|soups)\.js$/,
    /core\/engines\/(?!engine\.ts|limits\.ts)/,
    'Stepping belongs in a worker.',
  ],
  [
    /\/(editor|compare|gallery|markdown|.*-worker)\.js$/,
    /lifewiki-names/,
    'Names come from the host, when wanted.',
  ],
  [/\/(?!background-worker)[^/]*\.js$/, /mediabunny/, 'Only the background worker encodes video.'],
  [/\/markdown\.js$/, /programs\/kernel\.ts$/, 'The Markdown preview allows no WebAssembly.'],
];

function checkContents({ outputs }) {
  for (const [output, { inputs }] of Object.entries(outputs)) {
    const held = Object.keys(inputs).filter((input) => inputs[input].bytesInOutput > 0);
    for (const [bundle, source, reason] of KEPT_OUT) {
      const stray = bundle.test(output) && held.find((input) => source.test(input));
      if (stray) throw new Error(`${output} holds ${stray}. ${reason}`);
    }
  }
}

/** esbuild leaves other characters in regular expressions, and one is enough to make reading the script a sixth slower. */
async function keepToAscii(name) {
  const script = await readFile(`${outdir}/${name}`, 'utf8');
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const escaped = script.replace(/\\[ -~]|\\?([\u0080-\uffff])/g, (all, other) =>
    other ? escape(other) : all,
  );
  await writeFile(`${outdir}/${name}`, escaped);
}

async function gatherPatterns(folder) {
  const names = await readdir(`media/${folder}`);
  const entries = names.map(async (name) => [name, await readFile(`media/${folder}/${name}`, 'utf8')]);
  await writeFile(`${outdir}/${folder}.json`, JSON.stringify(Object.fromEntries(await Promise.all(entries))));
}

/** The .vsix takes only the first of these, and the npm package only the second. */
async function copySolver() {
  const source = new URL(import.meta.resolve(SOLVER));
  await copyFile(source, `${outdir}/cadical.wasm`);
  const base64 = await readFile(source, 'base64');
  const script = `module.exports = '${base64}';\n`;
  await writeFile(`${outdir}/${SOLVER_SCRIPT}`, script);
}

await rm(outdir, { recursive: true, force: true });
await buildKernel();
const builds = await Promise.all(bundles.map((options) => build(options)));
for (const { metafile } of builds) checkContents(metafile);
await Promise.all(['extension.browser.js', 'cli.all.js', 'cli.run.js'].map(keepToAscii));
await Promise.all(['library', 'examples'].map(gatherPatterns));
await writeFile(`${outdir}/kernels.json`, kernelsJson());
// Node reads the nearest one at every start, and the extension's own is long.
await writeFile(`${outdir}/package.json`, '{ "type": "commonjs" }\n');
await copySolver();
await writeFile(`${outdir}/library.d.ts`, libraryTypes());
// Part of the build, so that the .vsix, `npm pack` and an install from git all have it.
await writeFile(`${outdir}/THIRD-PARTY-NOTICES.txt`, thirdPartyNotices());
