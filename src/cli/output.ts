import fs from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import { printable } from '../core/base';
import { endingIn, OWN_EXTENSIONS } from '../core/formats';
import { FileError, systemFailure } from './failure';
import { requireReplaceable } from './inputs-read';
import { standardError, standardOutput } from './standard-streams';
import { ifPossible } from './system';

const PATTERN_ENDING = endingIn(OWN_EXTENSIONS, { gzip: true });

type Content = string | Uint8Array;

/** Standard output or error, if the path is `-` or another name for one, as /dev/stdout is. */
export function standardStreamAt(path: string): NodeJS.WriteStream | undefined {
  if (path === '-') return standardOutput();
  return [standardOutput(), standardError()].find(({ fd }) => isOpenAs(fd, path));
}

/**
 * Leaves the new content or, on a failure, what was there. Nothing else about the target changes.
 * A file is written without a turn of the event loop, so that no signal's handler can come in between.
 */
export async function writeWhole(path: string, content: Content, { isPattern = false } = {}): Promise<void> {
  try {
    const stream = standardStreamAt(path);
    if (stream) return void stream.write(stream.isTTY ? forTerminal(content) : content);
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    requireReplaceable(path, { isPattern });
    if (existing && !isPattern && PATTERN_ENDING.test(path))
      throw new FileError(
        `Cannot write ${path}: it is a pattern file, and its pattern would be lost. Name another file.`,
      );
    if (existing && !existing.isFile()) return await writeToDevice(path, content);
    // Opening /dev/fd/3 anew would forget that the shell opened it for appending.
    const inherited = Number(/\/fd\/(\d+)$/.exec(path)?.[1]);
    if (isOpenAs(inherited, path)) return fs.writeFileSync(inherited, content);
    if (existing) fs.accessSync(path, fs.constants.W_OK);
    if (!replace(endOfLinks(path), content, existing)) overwrite(path, content);
  } catch (error) {
    throw systemFailure(`Cannot write ${path}`, error);
  }
}

function isOpenAs(descriptor: number, path: string): boolean {
  const opened = ifPossible(() => fs.fstatSync(descriptor, { bigint: true }));
  const named = opened && ifPossible(() => fs.statSync(path, { bigint: true }));
  return named !== undefined && named.ino !== 0n && named.ino === opened?.ino && named.dev === opened.dev;
}

/** A pattern's comments must not be able to drive the terminal. */
function forTerminal(content: Content): string {
  if (typeof content === 'string') return content.replace(/[^\t\n]+/g, printable);
  throw new FileError(
    'This is not text, and would garble the terminal. Name a file, or redirect the output.',
  );
}

async function writeToDevice(path: string, content: Content): Promise<void> {
  const { isatty } = await import('node:tty');
  const device = await fs.promises.open(path, 'w');
  try {
    await device.writeFile(isatty(device.fd) ? forTerminal(content) : content);
  } finally {
    await device.close();
  }
}

/** Unlike `realpath`, it also follows a link to a file that is yet to be made. */
function endOfLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = fs.readlinkSync(path);
  // Joining would cancel a `..` against a folder that may itself be a link.
  return endOfLinks(isAbsolute(target) ? target : dirname(path) + sep + target);
}

/** Writes a draft and renames it, which survives even a crash. False where the draft could not stand in. */
function replace(path: string, content: Content, existing: fs.Stats | undefined): boolean {
  if (existing && existing.nlink !== 1) return false;
  const draft = join(fs.realpathSync.native(dirname(path)), `.life-${crypto.randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', mode: existing?.mode });
    if (existing) {
      fs.chownSync(draft, existing.uid, existing.gid);
      fs.chmodSync(draft, existing.mode);
    }
    fs.renameSync(draft, path);
    return true;
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    // Another's file, a closed folder, or a file that is mounted by itself.
    if (existing && ['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return false;
    throw error;
  }
}

/** It cuts the file only at the end, so that on a full disk the old bytes still have their room. */
function overwrite(path: string, content: Content): void {
  const put = (bytes: Content): void => {
    fs.writeFileSync(path, bytes, { flag: 'r+' });
    fs.truncateSync(path, Buffer.byteLength(bytes));
  };
  const old = fs.readFileSync(path);
  try {
    put(content);
  } catch (error) {
    put(old);
    throw error;
  }
}
