import { printable, RefusalError } from '../core/base';
import type { Problem } from '../core/formats';
import { QuotingError, UsageError } from './failure';
import type { Call } from './flags';
import { standardError, writeOutput } from './standard-streams';
import { Task } from './task';

export function print(line: string): void {
  writeOutput(`${printable(line)}\n`);
}

export function printError(line: string): void {
  standardError().write(`${printable(line)}\n`);
}

/** A `bigint` is printed as a JSON number with all of its digits. */
export function printJson(record: Record<string, unknown>): void {
  const members = Object.entries(record).map(
    ([key, value]) => `${JSON.stringify(key)}:${typeof value === 'bigint' ? value : JSON.stringify(value)}`,
  );
  // JSON leaves DEL and the C1 controls as they are, and terminals obey those.
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeOutput(`{${members.join(',').replace(/\p{Cc}/gu, escape)}}\n`);
}

/** In the `file:line:column:` form that editors and terminals turn into links. */
export function printProblem(file: string, severity: 'error' | 'notice', problem: Problem): void {
  const { message, line, column } = problem;
  printError(`${[file, line, column].filter((part) => part !== null).join(':')}: ${severity}: ${message}`);
}

/** What a student's program printed is quoted on lines of its own. Any other line end is shown as a control. */
function printRefusal(file: string, refusal: RefusalError): void {
  const [message, ...quoted] =
    refusal instanceof QuotingError ? refusal.message.split('\n') : [refusal.message];
  printProblem(file, 'error', { message, line: refusal.line, column: refusal.column });
  quoted.forEach(printError);
}

export function printNotice(file: string, message: string): void {
  printProblem(file, 'notice', { message, line: null, column: null });
}

export function timeLimitOf(call: Call): number | undefined {
  const seconds = call.number('time-limit');
  if (seconds === 0) throw new UsageError('--time-limit must be more than 0 seconds.');
  return seconds;
}

interface FileEvents {
  readonly onRefusal?: (file: string, refusal: RefusalError) => void;
  /** The last chance to clean up, as the process is about to die of the signal. */
  readonly onInterruption?: () => void;
}

/** Works on each file in turn, reporting those that are refused. Resolves to whether none was. */
export async function forEachFile(
  call: Call,
  files: readonly string[],
  work: (file: string, task: Task) => Promise<void>,
  { onRefusal, onInterruption }: FileEvents = {},
): Promise<boolean> {
  const limitSeconds = timeLimitOf(call);
  if (files.filter((file) => file === '-').length > 1)
    throw new UsageError('Standard input can be read only once.');
  let succeeded = true;
  for (const file of files) {
    const task = new Task(file, limitSeconds);
    const forget = task.onInterruption((message) => {
      onInterruption?.();
      printNotice(file, message);
    });
    try {
      await work(file, task);
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      if (call.has('json')) printJson({ file, error: error.message, line: error.line });
      else printRefusal(file, error);
      onRefusal?.(file, error);
      succeeded = false;
    } finally {
      // A signal that came during the last stretch of work is heard in the next full turn.
      await new Promise(setImmediate);
      await new Promise(setImmediate);
      forget();
    }
  }
  return succeeded;
}
