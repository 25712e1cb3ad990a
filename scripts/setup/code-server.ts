import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { obtainCodeServer } from './obtain-vscode';
import { onShutdown } from './places';

const START_LIMIT_MS = 90_000;

/** A VS Code that shows the editor and nothing else, and saves and asks as the desktop one does. */
export const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.openRepositoryInParentFolders': 'never',
  'remote.autoForwardPorts': false,
  'telemetry.telemetryLevel': 'off',
  'workbench.colorTheme': 'Dark Modern',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

/** The folders that hold everything one VS Code remembers. */
export class Profile {
  readonly userData: string;
  readonly extensions: string;
  readonly settingsFile: string;

  constructor(
    readonly root: string,
    settings: Record<string, unknown>,
  ) {
    this.userData = join(root, 'data');
    this.extensions = join(root, 'extensions');
    this.settingsFile = join(this.userData, 'User/settings.json');
    mkdirSync(dirname(this.settingsFile), { recursive: true });
    mkdirSync(this.extensions, { recursive: true });
    writeFileSync(this.settingsFile, JSON.stringify(settings, null, 2));
  }

  /** Both desktop VS Code and code-server take these. */
  get args(): string[] {
    return [`--user-data-dir=${this.userData}`, `--extensions-dir=${this.extensions}`];
  }
}

/** A server's extension hosts, as its output tells of them. It outlives any of them, and so cannot be asked. */
export class ExtensionHosts {
  readonly processIds = new Set<number>();
  /** Told how a host ended, unless it did so in good order, as when its window closes. */
  onDeath: (cause: string) => void = () => undefined;

  read(line: string): void {
    const launch = /<(\d+)> Launched Extension Host Process/.exec(line);
    if (launch) this.processIds.add(Number(launch[1]));
    const exit = /<(\d+)> Extension Host Process exited with code: (\w+), signal: (\w+)/.exec(line);
    if (!exit) return;
    const [, id, code, signal] = exit;
    this.processIds.delete(Number(id));
    if (code !== '0') this.onDeath(signal === 'null' ? `exit code ${code}` : signal);
  }
}

export interface CodeServer {
  readonly origin: string;
  readonly extensionHosts: ExtensionHosts;
  /** Settles when the server ends, with what it printed. */
  readonly ended: Promise<string>;
  /** A payload value that is an absolute path is sent as a URI on the server. */
  address(folder: string, payload?: Record<string, string>): string;
  stop(): void;
}

export async function installExtensions(profile: Profile, vsixFiles: string[]): Promise<void> {
  const { program, args, env } = await invocation(profile);
  await promisify(execFile)(program, [...args, ...vsixFiles.map((vsix) => `--install-extension=${vsix}`)], {
    env,
    timeout: START_LIMIT_MS,
  });
}

/** Starts code-server on loopback, on a free port. It stops when this process does. */
export async function startCodeServer(profile: Profile): Promise<CodeServer> {
  const { program, args, env } = await invocation(profile);
  const quiet = ['telemetry', 'update-check', 'workspace-trust', 'proxy', 'getting-started-override'];
  const child = spawn(
    program,
    [...args, '--bind-addr=127.0.0.1:0', '--auth=none', ...quiet.map((name) => `--disable-${name}`)],
    { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] },
  );
  const forget = onShutdown(() => killGroup(child));
  const stop = (): void => {
    forget();
    killGroup(child);
  };
  let log = '';
  const ended = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('exit', () => resolve(log));
  });
  const extensionHosts = new ExtensionHosts();
  createInterface(child.stdout).on('line', (line) => extensionHosts.read(line));
  const origin = await new Promise<string | undefined>((resolve) => {
    setTimeout(resolve, START_LIMIT_MS, undefined).unref();
    void ended.then(() => resolve(undefined));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        log = (log + chunk).slice(-10_000);
        const listening = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(log);
        if (listening) resolve(listening[1]);
      });
    }
  });
  if (!origin) {
    stop();
    throw new Error(`code-server did not start:\n${await ended}`);
  }
  return {
    origin,
    extensionHosts,
    ended,
    stop,
    address: (folder, payload) => addressOf(origin, folder, payload),
  };
}

function addressOf(origin: string, folder: string, payload?: Record<string, string>): string {
  const url = new URL(origin);
  url.searchParams.set('folder', folder);
  if (payload) {
    const entries = Object.entries(payload).map(([key, value]) => [
      key,
      value.startsWith('/') ? `vscode-remote://${url.host}${encodeURI(value)}` : value,
    ]);
    url.searchParams.set('payload', JSON.stringify(entries));
  }
  return url.href;
}

async function invocation(profile: Profile) {
  const [program, ...leading] = await obtainCodeServer();
  // Left in, these would move the port or hand the request to the VS Code whose terminal this is.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(VSCODE_|CODE_SERVER_|ELECTRON_|PORT$)/.test(name),
  );
  return {
    program,
    args: [...leading, `--config=${join(profile.root, 'code-server.yaml')}`, ...profile.args],
    env: { ...Object.fromEntries(inherited), EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: profile.root },
  };
}

/** The server leads a process group of its own, which holds everything that it started. */
function killGroup(leader: ChildProcess): void {
  try {
    if (leader.pid !== undefined) process.kill(-leader.pid, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}
