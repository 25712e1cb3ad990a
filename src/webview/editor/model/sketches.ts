import { batch, signal } from '@preact/signals';
import type { Stroke } from '../../../core/pattern';

/** Cells drawn over the frame: the stroke under way, and finished ones that no frame shows yet. */
export class SketchesModel {
  readonly current = signal<Stroke | null>(null);
  readonly sent = signal<readonly Stroke[]>([]);
  /** The side, in cells, of the brush that draws the current one. */
  readonly brush = signal(1);

  draw(sketch: Stroke | null, brush = 1): void {
    this.current.value = sketch;
    this.brush.value = brush;
  }

  /** Ends the stroke and gives it. It stays drawn until it is forgotten. */
  finish(): Stroke | null {
    const finished = this.current.value;
    batch(() => {
      if (finished) this.sent.value = [...this.sent.value, finished];
      this.draw(null);
    });
    return finished;
  }

  forget(sketches: readonly Stroke[]): void {
    if (sketches.length > 0) this.sent.value = this.sent.peek().filter((each) => !sketches.includes(each));
  }
}
