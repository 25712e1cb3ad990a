// Builds the extension and opens VS Code with it, on a scratch copy of the example patterns.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../src/core/base/refusal';
import { installExtensions, Profile, QUIET_SETTINGS, startCodeServer } from './setup/code-server';
import { hasDisplay, obtainDesktop } from './setup/obtain-vscode';
import { CACHE_FOLDER, PROJECT_ROOT, temporaryFolder } from './setup/places';
import { build, findProgram, obtainVsix, succeeds } from './setup/programs';

const OPENER = join(__dirname, 'setup/opener');

/** The copy outlives this script, so that nothing saved in it is lost. */
function copyExamples(): string {
  const folder = join(mkdtempSync(join(tmpdir(), 'life-')), 'examples');
  cpSync(join(PROJECT_ROOT, 'media/examples'), folder, { recursive: true });
  console.log(`The examples are copied to ${folder}.`);
  return folder;
}

async function openOnDesktop(folder: string): Promise<boolean> {
  if (process.env.LIFE_CODE_SERVER) return false;
  const args = [...[PROJECT_ROOT, OPENER].map((path) => `--extensionDevelopmentPath=${path}`), folder];
  const own = hasDisplay() ? findProgram('code') : undefined;
  // In a remote terminal, `code` is a stub that cannot load an extension from a folder.
  if (own && !own.includes('remote-cli')) {
    console.log(`Opening ${own}.`);
    if (await succeeds(own, ['--new-window', ...args])) return true;
  }
  const downloaded = await obtainDesktop();
  if (!downloaded) return false;
  const profile = new Profile(join(CACHE_FOLDER, 'desktop-profile'), QUIET_SETTINGS);
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return succeeds(downloaded, [...profile.args, ...sandbox, '--disable-workspace-trust', ...args], {
    env: { ELECTRON_RUN_AS_NODE: undefined },
  });
}

function packageOpener(): string {
  const vsix = join(temporaryFolder('opener'), 'opener.vsix');
  const vsce = join(PROJECT_ROOT, 'node_modules/@vscode/vsce/vsce');
  const flags = ['--no-dependencies', '--allow-missing-repository', '--skip-license'];
  execFileSync(process.execPath, [vsce, 'package', ...flags, '--out', vsix], { cwd: OPENER, stdio: 'pipe' });
  return vsix;
}

async function serveInBrowser(folder: string): Promise<never> {
  const profile = new Profile(temporaryFolder('profile'), QUIET_SETTINGS);
  await installExtensions(profile, [await obtainVsix(), packageOpener()]);
  const server = await startCodeServer(profile);
  server.extensionHosts.onDeath = (cause) =>
    console.error(
      `The extension host died (${cause}), so patterns cannot be edited or saved until VS Code starts another. ` +
        `If it does not, reload the page. The logs are in ${join(profile.userData, 'logs')}.`,
    );
  console.log(`\nOpen this address in a browser. Ctrl+C stops the server.\n\n  ${server.address(folder)}\n`);
  throw new Error(`code-server ended:\n${await server.ended}`);
}

async function start(): Promise<void> {
  await build();
  const folder = copyExamples();
  if (!(await openOnDesktop(folder))) await serveInBrowser(folder);
}

start().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exit(1);
});
