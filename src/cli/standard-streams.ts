import { writeSync } from 'node:fs';
import { printable } from '../core/base';
import { ifPossible } from './system';

/** What a shell reports for a program whose reader went away: 128 + SIGPIPE. */
const BROKEN_PIPE = 141;

type Stream = NodeJS.WriteStream & { fd: number };

let output: Stream | undefined;
let errors: Stream | undefined;
let hasWritten = false;

export function standardOutput(): Stream {
  return (output ??= process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // `life … | head` is no fault, but the files that were never looked at must not count as passed.
    if (error.code !== 'EPIPE')
      standardError().write(`life: Cannot write to standard output: ${printable(error.message)}\n`);
    process.exit(error.code === 'EPIPE' ? BROKEN_PIPE : 1);
  }));
}

export function standardError(): Stream {
  // With nowhere to report to, the exit status still tells.
  return (errors ??= process.stderr.on('error', () => undefined));
}

/**
 * Opening the stream takes a tenth of a short call, and most of those print one line. So the first goes straight to
 * the system, and the stream gets what that does not take. A Windows console needs the stream for its encoding.
 */
export function writeOutput(text: string): void {
  const bytes = Buffer.from(text);
  const isFirst = !hasWritten && !output && !errors && process.platform !== 'win32';
  const written = isFirst ? (ifPossible(() => writeSync(1, bytes)) ?? 0) : 0;
  hasWritten = true;
  if (written < bytes.length) standardOutput().write(bytes.subarray(written));
}
