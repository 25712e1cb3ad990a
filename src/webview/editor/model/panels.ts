import { signal } from '@preact/signals';
import type { JSX } from 'preact';

/** A side panel. A command that shows it is all the registration that it needs. */
export interface Panel {
  /** Its class in the style sheet. */
  readonly name: string;
  readonly title: string;
  readonly Content: () => JSX.Element | null;
  /** A selector for the control that gets the keys, in a panel that is opened to be filled in. */
  readonly focus?: string;
  /** Whether the worker must record statistics for it. */
  readonly needsStatistics?: boolean;
}

/** Which side panel is open. */
export class PanelsModel {
  readonly open = signal<Panel | null>(null);
  /** Counts the times that a panel was asked for, since asking for an open one gives it the keys again. */
  readonly requests = signal(0);

  show(panel: Panel): void {
    this.open.value = panel;
    this.requests.value++;
  }

  toggle(panel: Panel): void {
    if (this.open.value === panel) this.close();
    else this.show(panel);
  }

  close(): void {
    this.open.value = null;
  }
}
