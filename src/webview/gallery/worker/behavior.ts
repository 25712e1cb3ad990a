import {
  describeSpeed,
  identify,
  type Identity,
  isMoving,
  isRake,
  repeatsWhole,
} from '../../../core/analysis';
import { formatCount, RefusalError } from '../../../core/base';
import type { Behavior } from '../../../core/contract';
import type { Universe } from '../../../core/pattern';

/** Only for work that a search's progress does not count. */
const MAX_MS = 4000;

/** What a pattern does, as far as that share of Identify's search shows: a measure that a busy machine does not change. */
export function behaviorOf(universe: Universe, effort: number, memoryBytes: number): Behavior {
  const unknown = (summary: string): Behavior => ({
    kind: 'unknown',
    summary,
    period: null,
    speed: null,
    effort,
  });
  if (universe.rule.kind === 'unrunnable') return unknown('Cannot be run');
  try {
    const job = identify(universe, { memoryBytes });
    const deadline = performance.now() + MAX_MS;
    let step = job.next();
    while (!step.done && step.value < effort && performance.now() < deadline) step = job.next();
    if (step.done && step.value.settling)
      return { ...settled(step.value.settling, universe.generation), effort };
    return unknown('No repeat found');
  } catch (error) {
    if (error instanceof RefusalError) return unknown('Cannot be run');
    throw error;
  }
}

/** A pattern is a still life, an oscillator or a spaceship only if it is one from the start. */
function settled(settling: NonNullable<Identity['settling']>, start: bigint): Omit<Behavior, 'effort'> {
  const { kind, from, period, dx, dy } = settling;
  const plain = { period: null, speed: null };
  if (kind === 'extinct')
    return { ...plain, kind: 'dies', summary: from > start ? `Dies out at ${formatCount(from)}` : 'Empty' };
  if (kind === 'ash' || (repeatsWhole(settling) && from > start))
    return { ...plain, kind: 'settles', summary: `Settles at ${formatCount(from)}` };
  if (kind === 'still-life') return { ...plain, kind, period, summary: 'Still life' };
  const noun = isRake(settling) ? 'Rake' : kind[0].toUpperCase() + kind.slice(1);
  const speed = isMoving(settling)
    ? { words: describeSpeed(settling), value: Math.max(Math.abs(dx), Math.abs(dy)) / period }
    : null;
  // A card has room for the speed in figures, and for the period only as it is written for short.
  const figures = speed ? `${speed.words.split(' ')[0]}, p${period}` : `period ${formatCount(period)}`;
  return { kind, period, speed, summary: `${noun}, ${figures}` };
}
