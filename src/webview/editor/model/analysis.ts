import { computed, signal } from '@preact/signals';
import type { Census } from '../../../core/analysis';
import { type Rect, sameRect } from '../../../core/base';
import type { Cells } from '../../../core/cells';
import type { Identified } from '../../../core/contract';
import type { PanelsModel } from './panels';
import type { ScreenModel } from './screen';
import type { SelectionModel } from './selection';
import type { SimulationModel } from './simulation';

export type Finding<T> = T | 'working' | 'canceled' | 'outdated' | 'deselected';
type IdentityFinding = Finding<Identified & { readonly area: Rect | null }>;

/** Cells picked out by the census, in the generation that it was taken. */
interface Highlight {
  readonly cells: Cells;
  readonly generation: bigint;
}

interface Uses {
  readonly screen: ScreenModel;
  readonly simulation: SimulationModel;
  readonly panels: PanelsModel;
  readonly selection: SelectionModel;
}

/** What has been found out about the pattern. An answer is shown only while it is true of the screen. */
export class AnalysisModel {
  /** Counts the edits and loads. */
  readonly patternVersion = signal(0);
  readonly highlight = signal<Highlight | null>(null);
  private readonly foundIdentity = signal<IdentityFinding>('canceled');
  private readonly foundCensus = signal<Finding<Census>>('canceled');
  private latestQuestion: object | null = null;

  readonly identity = computed<IdentityFinding>(() => {
    const found = this.foundIdentity.value;
    if (typeof found === 'string') return found;
    if (found.origin < this.uses.screen.runStart.value) return 'outdated';
    const selected = this.uses.selection.area.value;
    return !found.area || (selected && sameRect(found.area, selected)) ? found : 'deselected';
  });
  readonly census = computed<Finding<Census>>(() => {
    const found = this.foundCensus.value;
    return typeof found !== 'string' && found.generation < this.uses.screen.runStart.value
      ? 'outdated'
      : found;
  });

  constructor(private readonly uses: Uses) {
    // Recording goes on until no panel is open, so that a look at another one leaves no gap.
    let wasRecording = false;
    const isRecording = computed(() => {
      const open = uses.panels.open.value;
      return (wasRecording = open !== null && (open.needsStatistics ?? wasRecording));
    });
    uses.simulation.keepTelling((api) => api.keepStatistics(isRecording.value));
  }

  setHighlight(highlight: Highlight | null): void {
    this.highlight.value = highlight;
  }

  /** What was found out about the cells no longer holds once they are edited. */
  forget(): void {
    this.latestQuestion = null;
    this.patternVersion.value = this.patternVersion.peek() + 1;
    this.foundIdentity.value = this.foundCensus.value = 'outdated';
    this.highlight.value = null;
  }

  identify(maxGenerations?: number): Promise<void> {
    const area = this.uses.selection.area.value;
    return this.find(this.foundIdentity, async () => {
      const found = await this.uses.simulation.api.identify(area, maxGenerations);
      return found && { ...found, area };
    });
  }

  takeCensus(): Promise<void> {
    const { api } = this.uses.simulation;
    return this.find(this.foundCensus, async () => (await Promise.all([api.pause(), api.census()]))[1]);
  }

  /** Asking again cancels the earlier question, whose answer must not replace the newer one. */
  private async find<T>(finding: { value: Finding<T> }, ask: () => Promise<T | null>): Promise<void> {
    const question = (this.latestQuestion = {});
    this.highlight.value = null;
    finding.value = 'working';
    let answer: T | null = null;
    try {
      answer = await ask();
    } finally {
      if (this.latestQuestion === question) finding.value = answer ?? 'canceled';
    }
  }
}
