import { spawn } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { onShutdown, PROJECT_ROOT, temporaryFolder } from './places';

interface RunOptions {
  env?: NodeJS.ProcessEnv;
  timeout?: number;
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(isExecutable);
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Runs a program in the project's root, showing its output, and tells whether it succeeded. */
export function succeeds(program: string, args: string[], options: RunOptions = {}): Promise<boolean> {
  // Windows runs batch files only through its shell.
  const shell = program.endsWith('.cmd');
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  const child = spawn(quote(program), args.map(quote), {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...options.env },
    stdio: ['ignore', 'inherit', 'inherit'],
    timeout: options.timeout,
    shell,
  });
  const forget = onShutdown(() => child.kill());
  return new Promise<boolean>((resolve) => {
    child.once('error', (error) => {
      console.error(`Could not run ${program}: ${error.message}`);
      resolve(false);
    });
    child.once('exit', (code) => resolve(code === 0));
  }).finally(forget);
}

let built = false;

export async function build(): Promise<void> {
  built ||= await succeeds(process.execPath, ['esbuild.mjs']);
  if (!built) throw new Error('The build failed.');
}

/**
 * The .vsix that LIFE_VSIX names, or else a fresh one in a folder of this run's own, where a later
 * build cannot change it. Child processes inherit the answer.
 */
export async function obtainVsix(): Promise<string> {
  if (!process.env.LIFE_VSIX) {
    await build();
    const vsix = join(temporaryFolder('vsix'), 'extension.vsix');
    const packaged = await succeeds(process.execPath, ['scripts/package.mjs', '--skip-build', '--out', vsix]);
    if (!packaged) throw new Error('Packaging failed.');
    process.env.LIFE_VSIX = vsix;
  }
  const vsix = resolve(process.env.LIFE_VSIX);
  if (!existsSync(vsix)) throw new Error(`LIFE_VSIX is "${vsix}", which does not exist.`);
  return vsix;
}
