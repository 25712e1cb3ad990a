import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build as bundle } from 'esbuild';
import type { MochaOptions } from 'mocha';
import { Profile, QUIET_SETTINGS } from '../../scripts/setup/code-server';
import { obtainBrowser } from '../../scripts/setup/obtain-browser';
import { obtainCodeServer, obtainDesktop } from '../../scripts/setup/obtain-vscode';
import { PROJECT_ROOT, temporaryFolder } from '../../scripts/setup/places';

/**
 * Runs these test files inside VS Code's extension host, on a scratch copy of test/fixtures/walks.
 * Rejects if a test fails. A host that dies can still exit with 0, so check that the reporter finished.
 */
export async function runHostTests(extension: string, files: string[], options: MochaOptions): Promise<void> {
  const root = temporaryFolder('host');
  const workspace = join(root, 'patterns');
  cpSync(join(PROJECT_ROOT, 'test/fixtures/walks'), workspace, { recursive: true });
  // Inside the extension's folder, the tests get the same `vscode` object as the extension.
  const testsPath = join(extension, 'host-tests.js');
  await bundleSuites(files, options, testsPath);
  const profile = new Profile(join(root, 'profile'), QUIET_SETTINGS);
  await runTests({
    vscodeExecutablePath: (await obtainDesktop()) ?? (await writeCodeServerLauncher(root)),
    extensionDevelopmentPath: extension,
    extensionTestsPath: testsPath,
    launchArgs: [workspace, ...profile.args],
    // Terminals inside VS Code can set this, and it would start the desktop program as plain Node.
    extensionTestsEnv: { ELECTRON_RUN_AS_NODE: undefined },
  });
}

async function bundleSuites(files: string[], options: MochaOptions, outfile: string): Promise<void> {
  const loads = files.map((file) => `require(${JSON.stringify(file)});`).join('');
  await bundle({
    stdin: {
      contents: `exports.run = () => require('./index').runSuites(() => {${loads}}, ${JSON.stringify(options)});`,
      resolveDir: __dirname,
    },
    outfile,
    bundle: true,
    platform: 'node',
    external: ['vscode'],
    plugins: [
      {
        // mocha loads its own parts by computed paths, so it has to stay where it is installed.
        name: 'installed-mocha',
        setup: (build) =>
          build.onResolve({ filter: /^mocha$/ }, () => ({ path: require.resolve('mocha'), external: true })),
      },
    ],
  });
}

/** A program that `runTests` can start in place of desktop VS Code. */
async function writeCodeServerLauncher(folder: string): Promise<string> {
  await obtainCodeServer();
  await obtainBrowser();
  const command = [
    process.execPath,
    '-r',
    require.resolve('tsx/cjs'),
    join(__dirname, 'run-in-code-server.ts'),
  ];
  const quoted = command.map((word) => `'${word.replaceAll("'", `'\\''`)}'`);
  const launcher = join(folder, 'code');
  writeFileSync(launcher, `#!/bin/sh\nexec ${quoted.join(' ')} "$@"\n`, { mode: 0o755 });
  return launcher;
}
