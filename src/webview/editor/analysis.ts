import { batch, computed, signal } from '@preact/signals';
import type { Census } from '../../core/analysis';
import { type Rect, sameRect } from '../../core/base';
import type { Identified } from '../../core/contract';
import { host } from './host';
import { simulation } from './simulation';
import { highlight, panel, type Panel, selection, status } from './state';

export type Finding<T> = T | 'working' | 'canceled' | 'outdated' | 'deselected';
type IdentityFinding = Finding<Identified & { readonly area: Rect | null }>;

const foundIdentity = signal<IdentityFinding>('canceled');
const foundCensus = signal<Finding<Census>>('canceled');

/** Counts the edits and loads. */
export const patternVersion = signal(0);
/** Reset moves this on, once a later generation has been saved. */
export const runStart = computed(() => status.value?.timeline.first ?? 0n);

/** An answer is shown only while its run, and its selection if it has one, are those on screen. */
export const identity = computed<IdentityFinding>(() => {
  const found = foundIdentity.value;
  if (typeof found === 'string') return found;
  if (found.origin < runStart.value) return 'outdated';
  return !found.area || (selection.value && sameRect(found.area, selection.value)) ? found : 'deselected';
});
export const census = computed<Finding<Census>>(() => {
  const found = foundCensus.value;
  return typeof found !== 'string' && found.generation < runStart.value ? 'outdated' : found;
});

/** From when Statistics is opened until no panel is, so that a look at another panel leaves no gap. */
let isRecording = false;
export const wantsStatistics = computed(
  () => (isRecording = panel.value === 'statistics' || (isRecording && panel.value !== null)),
);

let latest: object | null = null;

/** Asking again cancels the earlier question, whose answer must not replace the newer one. */
async function find<T>(
  shownIn: Panel,
  finding: { value: Finding<T> },
  ask: () => Promise<T | null>,
): Promise<void> {
  const question = (latest = {});
  batch(() => {
    panel.value = shownIn;
    highlight.value = null;
    finding.value = 'working';
  });
  let answer: T | null = null;
  try {
    answer = await ask();
  } finally {
    if (latest === question) finding.value = answer ?? 'canceled';
  }
}

/** What was found out about the cells no longer holds once they are edited. */
export function forgetFindings(): void {
  latest = null;
  patternVersion.value = patternVersion.peek() + 1;
  foundIdentity.value = foundCensus.value = 'outdated';
  highlight.value = null;
}

export function identify(maxGenerations?: number): Promise<void> {
  const area = selection.value;
  return find('identity', foundIdentity, async () => {
    const found = await simulation().identify(area, maxGenerations);
    return found && { ...found, area };
  });
}

export async function takeCensus(): Promise<void> {
  await simulation().pause();
  await find('census', foundCensus, () => simulation().census());
}

export async function exportStatistics(): Promise<void> {
  panel.value = 'statistics';
  await simulation().keepStatistics(true);
  await host.saveFile('csv', new TextEncoder().encode(await simulation().statisticsCsv()));
}
