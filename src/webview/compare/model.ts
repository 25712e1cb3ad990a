import { computed, signal } from '@preact/signals';
import { type ComparedText, type CompareMessage, describeUnreadable } from '../../core/contract';
import { readPattern } from '../../core/formats';
import { comparePatterns, type Pattern } from '../../core/pattern';
import { readTheme } from '../canvas/theme';

interface Side extends ComparedText {
  readonly pattern: Pattern;
}

/** The last two texts that both parsed. They stay on show while an edit leaves one broken. */
const sides = signal<{ readonly before: Side; readonly after: Side } | null>(null);
export const failure = signal<string | null>(null);
export const ignoreShift = signal(false);
export const theme = signal(readTheme());

export const comparison = computed(
  () =>
    sides.value &&
    comparePatterns(sides.value.before.pattern, sides.value.after.pattern, {
      ignoreShift: ignoreShift.value,
    }),
);

export function receive(message: CompareMessage): void {
  if (message.kind === 'failure') return void (failure.value = message.message);
  const before = readSide(message.before, sides.value?.before);
  const after = readSide(message.after, sides.value?.after);
  failure.value = typeof before === 'string' ? before : typeof after === 'string' ? after : null;
  if (typeof before !== 'string' && typeof after !== 'string') sides.value = { before, after };
}

/** The side, or why it cannot be read. */
function readSide(side: ComparedText, known: Side | undefined): Side | string {
  if (known?.text === side.text) return known;
  const read = readPattern(side.text);
  return read.ok ? { ...side, pattern: read.document.pattern } : describeUnreadable(side.label, read.problem);
}
