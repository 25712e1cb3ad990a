// The folders that the scripts use, and the tidying up when a script ends.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const PROJECT_ROOT = resolve(__dirname, '../..');

/** Downloaded programs live outside the project, so that every clone shares them. */
export const CACHE_FOLDER = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'game-of-life-editor',
);

const cleanups: (() => void)[] = [];
let listening = false;

/** Runs a synchronous cleanup when this process ends or is told to, newest first. Returns a way to withdraw it. */
export function onShutdown(cleanup: () => void): () => void {
  if (!listening) {
    listening = true;
    process.once('exit', () => [...cleanups].reverse().forEach((each) => each()));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }
  cleanups.push(cleanup);
  return () => {
    if (cleanups.includes(cleanup)) cleanups.splice(cleanups.indexOf(cleanup), 1);
  };
}

/** A new folder that is removed when this process ends. */
export function temporaryFolder(purpose: string): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `life-${purpose}-`)));
  onShutdown(() => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      console.warn(`Could not remove ${folder}.`);
    }
  });
  return folder;
}
