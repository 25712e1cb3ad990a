import { copyOverlap, sameWindow, type SampleWindow } from '../../cells';
import { limitAge } from './ages';

/**
 * Ages for a pattern too large to follow cell by cell: kept only for the samples in view, at the cost of one pass
 * a frame. A sample ages while its share of live cells stays the same, so at full zoom it is the age of its cell.
 * What comes into view is newborn.
 */
export class ViewAges {
  private window: SampleWindow | null = null;
  private generation = 0n;
  private samples = new Uint8Array(0);
  private ages = new Uint32Array(0);

  follow(generation: bigint, window: SampleWindow, samples: Uint8Array): Uint32Array {
    if (!this.window || !sameWindow(this.window, window)) this.moveTo(window);
    const gap = generation - this.generation;
    const step = gap < 0n ? Number(gap) : limitAge(gap);
    const { ages, samples: before } = this;
    const oldest = limitAge(BigInt(Number.MAX_SAFE_INTEGER));
    for (let i = 0; i < ages.length; i++) {
      const hasSurvived = samples[i] !== 0 && samples[i] === before[i];
      ages[i] = hasSurvived ? Math.max(0, Math.min(oldest, ages[i] + step)) : 0;
    }
    before.set(samples);
    this.generation = generation;
    // A frame's arrays are given away to the page.
    return ages.slice();
  }

  private moveTo(window: SampleWindow): void {
    const [samples, ages] = [
      new Uint8Array(window.columns * window.rows),
      new Uint32Array(window.columns * window.rows),
    ];
    if (this.window) {
      copyOverlap(this.samples, this.window, samples, window);
      copyOverlap(this.ages, this.window, ages, window);
    }
    [this.window, this.samples, this.ages] = [window, samples, ages];
  }
}
