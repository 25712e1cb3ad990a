import { signal } from '@preact/signals';

const MESSAGE_MS = 7000;

/** The passing remark on the grid. */
export class MessagesModel {
  readonly current = signal<{ readonly text: string } | null>(null);

  say(text: string | null): void {
    if (!text) return;
    const shown = (this.current.value = { text });
    setTimeout(() => this.current.peek() === shown && (this.current.value = null), MESSAGE_MS);
  }

  /** Takes the remark away early, if it is still the one on show. */
  withdraw(text: string): void {
    if (this.current.peek()?.text === text) this.current.value = null;
  }
}
