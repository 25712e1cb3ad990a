import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { CENTER_BIT } from '../../core/rule';
import { isAdvancing } from '../../core/simulation';
import { cursor, frame, isExplaining, selection, status } from '../editor/state';
import { explanation } from './floating-labels';
import { ACTIVITIES, dimensions } from './wording';

const WHILE_RUNNING_MS = 5000;
const WHILE_STOPPED_MS = 400;

function describeRun(): string {
  if (!status.value) return '';
  const { activity, generation, population, pauseReason, settled } = status.value;
  return `${ACTIVITIES[activity]}. Generation ${generation}, population ${population}. ${pauseReason ?? settled ?? ''}`;
}

function describeCursor(): string {
  const probe = frame.value?.probe;
  if (!probe || !cursor.value?.byKeyboard) return '';
  const parts = [
    `${probe.cell.x}, ${probe.cell.y}, ${probe.neighborhood & CENTER_BIT ? 'alive' : 'dead'}`,
    isExplaining.value && explanation(),
    selection.value && `${dimensions(selection.value)} selected`,
  ];
  return parts.filter(Boolean).join('. ');
}

/** Follows `describe`, but no faster than a screen reader can keep up with. */
function throttled(describe: () => string): { readonly value: string } {
  const spoken = signal('');
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wasAdvancing = false;
  effect(() => {
    const moving = isAdvancing(status.value);
    const hasSwitched = moving !== wasAdvancing;
    wasAdvancing = moving;
    if (describe() === spoken.peek() || (timer !== undefined && !hasSwitched)) return;
    clearTimeout(timer);
    const speak = (): void => {
      timer = undefined;
      spoken.value = describe();
    };
    timer = setTimeout(speak, moving && !hasSwitched ? WHILE_RUNNING_MS : WHILE_STOPPED_MS);
  });
  return spoken;
}

const run = throttled(describeRun);
const cell = throttled(describeCursor);

export function LiveRegion(): JSX.Element {
  return (
    <div class="unseen live-region" aria-live="polite">
      <p>{run.value}</p>
      <p>{cell.value}</p>
    </div>
  );
}
