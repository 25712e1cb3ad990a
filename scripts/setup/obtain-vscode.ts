import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { messageOf } from '../../src/core/base/refusal';
import { CACHE_FOLDER } from './places';
import { findProgram, isExecutable, succeeds } from './programs';

/** The end-to-end driver's selectors are written against this release, which is VS Code 1.114. */
const VERSION = '4.114.0';
const NODE_MAJOR = '22';
const CONDA_FOLDER = join(CACHE_FOLDER, `code-server-${VERSION}`);
const NPM_FOLDER = join(CACHE_FOLDER, `code-server-${VERSION}-npm`);

/** A program followed by its leading arguments. */
export type Command = [program: string, ...args: string[]];

/** Why code-server cannot run on this platform, if it cannot. */
export function codeServerObstacle(platform = process.platform): string | undefined {
  return platform === 'win32' ? 'code-server has no build for Windows. Use WSL.' : undefined;
}

/** The command that runs code-server, installed first if there is none. */
export async function obtainCodeServer(): Promise<Command> {
  const obstacle = codeServerObstacle();
  if (obstacle) throw new Error(obstacle);
  const command =
    chosenByUser() ?? fromConda() ?? fromNpm() ?? (await installWithConda()) ?? (await installWithNpm());
  if (command) return command;
  throw new Error(
    `code-server ${VERSION} could not be installed. Put micromamba, mamba or conda on PATH, or use Node ${NODE_MAJOR} ` +
      'so that npm can install it, or set LIFE_CODE_SERVER to your own.',
  );
}

function chosenByUser(): Command | undefined {
  const chosen = process.env.LIFE_CODE_SERVER;
  if (!chosen) return undefined;
  if (!isExecutable(chosen)) throw new Error(`LIFE_CODE_SERVER is "${chosen}", which is not a program.`);
  return [chosen];
}

function fromConda(): Command | undefined {
  const node = join(CONDA_FOLDER, 'bin/node');
  const records = join(CONDA_FOLDER, 'conda-meta');
  // A package's record is written after its files, so an interrupted install does not count.
  const complete =
    existsSync(records) && readdirSync(records).some((name) => name.startsWith('code-server-'));
  // The package's own launcher splits arguments at spaces and takes whichever Node is on PATH.
  return complete && isExecutable(node)
    ? [node, join(CONDA_FOLDER, 'share/code-server/out/node/entry.js')]
    : undefined;
}

function fromNpm(): Command | undefined {
  const entry = join(NPM_FOLDER, 'node_modules/code-server/out/node/entry.js');
  return nodeSuitsCodeServer() && existsSync(entry) ? [process.execPath, entry] : undefined;
}

function nodeSuitsCodeServer(): boolean {
  return process.versions.node.startsWith(`${NODE_MAJOR}.`);
}

async function installWithConda(): Promise<Command | undefined> {
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  console.log(
    `Installing code-server ${VERSION} (VS Code in a browser) from conda-forge into ${CONDA_FOLDER}.`,
  );
  rmSync(CONDA_FOLDER, { recursive: true, force: true });
  mkdirSync(CACHE_FOLDER, { recursive: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  await succeeds(conda, ['create', '-y', '-q', '-p', CONDA_FOLDER, ...channel, `code-server=${VERSION}`]);
  return fromConda();
}

async function installWithNpm(): Promise<Command | undefined> {
  const npm = findProgram('npm');
  if (!npm || !nodeSuitsCodeServer()) return undefined;
  console.log(`Installing code-server ${VERSION} (VS Code in a browser) with npm into ${NPM_FOLDER}.`);
  mkdirSync(NPM_FOLDER, { recursive: true });
  const installed = await succeeds(npm, ['install', '--prefix', NPM_FOLDER, `code-server@${VERSION}`], {
    // code-server's install script refuses to run as root without this.
    env: { npm_config_unsafe_perm: 'true' },
  });
  if (!installed) rmSync(NPM_FOLDER, { recursive: true, force: true });
  return fromNpm();
}

const DESKTOP_VERSION = '1.114.0';
const IDLE_LIMIT_MS = 10_000;

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The path of a downloaded desktop VS Code, or nothing where one cannot be had or shown. */
export async function obtainDesktop(): Promise<string | undefined> {
  if (process.env.LIFE_CODE_SERVER) return undefined;
  if (!hasDisplay()) {
    console.log('There is no display for desktop VS Code; using code-server.');
    return undefined;
  }
  const cachePath = join(CACHE_FOLDER, 'desktop');
  console.log(
    `Using desktop VS Code ${DESKTOP_VERSION} from ${cachePath}, downloading it if it is not there.`,
  );
  mkdirSync(cachePath, { recursive: true });
  try {
    return await downloadAndUnzipVSCode({ version: DESKTOP_VERSION, cachePath, timeout: IDLE_LIMIT_MS });
  } catch (error) {
    console.log(`Desktop VS Code could not be downloaded (${messageOf(error)}); using code-server.`);
    return undefined;
  }
}

// Run by itself, this installs code-server ahead of `npm test`, so that the download can overlap other work.
if (require.main === module) {
  obtainCodeServer().catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}
