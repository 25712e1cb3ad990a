import { type ReadonlySignal, signal } from '@preact/signals';
import type { GalleryHostApi, Remote } from '../../../core/contract';
import type { StartWorker } from '../../shared';
import type { Frame } from '../worker';
import type { Entry } from './gallery';
import { Lane } from './lane';

const FRAME_MS = 80;

/** Runs one pattern at a time in its own card. */
export class Player {
  readonly entry = signal<Entry | null>(null);
  readonly frame = signal<Frame | null>(null);
  private lane: Lane | undefined;

  constructor(
    private readonly host: Remote<GalleryHostApi>,
    private readonly startWorker: StartWorker,
    private readonly color: ReadonlySignal<string>,
  ) {}

  toggle(entry: Entry): void {
    const wasPlaying = this.entry.value === entry;
    this.stop();
    if (!wasPlaying && entry.notes?.ok)
      void this.play(entry, (this.lane = new Lane(this.host, this.startWorker)));
  }

  stop(): void {
    this.lane?.stop();
    this.lane = undefined;
    this.entry.value = null;
    this.frame.value = null;
  }

  private async play(entry: Entry, lane: Lane): Promise<void> {
    this.entry.value = entry;
    const [{ source }] = await this.host.read([entry.path], true);
    if (this.lane !== lane) return;
    if (!source) return this.stop();
    let result = await lane.callOn(source, (api, loaded) => api.play(loaded, this.color.value));
    while (this.lane === lane && result.ok) {
      this.frame.value = result;
      const pause = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      [result] = await Promise.all([lane.call((api) => api.nextFrame(this.color.value)), pause]);
    }
    if (this.lane !== lane || result.ok) return;
    this.stop();
    void this.host.warn(`${entry.path} cannot be played. ${result.message}`);
  }
}
