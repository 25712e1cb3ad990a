import { batch, signal } from '@preact/signals';
import type { Cells } from '../../../core/cells';

export interface Sketch {
  readonly cells: Cells;
  readonly alive: boolean;
}

/** Cells drawn over the frame: the stroke under way, and finished ones that no frame shows yet. */
export class SketchesModel {
  readonly current = signal<Sketch | null>(null);
  readonly sent = signal<readonly Sketch[]>([]);
  /** The side, in cells, of the brush that draws the current one. */
  readonly brush = signal(1);

  draw(sketch: Sketch | null, brush = 1): void {
    this.current.value = sketch;
    this.brush.value = brush;
  }

  /** Ends the stroke and gives it. It stays drawn until it is forgotten. */
  finish(): Sketch | null {
    const finished = this.current.value;
    batch(() => {
      if (finished) this.sent.value = [...this.sent.value, finished];
      this.draw(null);
    });
    return finished;
  }

  forget(sketches: readonly Sketch[]): void {
    if (sketches.length > 0) this.sent.value = this.sent.peek().filter((each) => !sketches.includes(each));
  }
}
