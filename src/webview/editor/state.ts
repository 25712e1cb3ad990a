import { computed, signal } from '@preact/signals';
import type { Point, Rect } from '../../core/base';
import type { Cells } from '../../core/cells';
import type { Problem } from '../../core/formats';
import type { Clip, PasteMode } from '../../core/pattern';
import type { Rule } from '../../core/rule';
import type { Frame } from '../../core/simulation';

/* What the page itself owns. The universe is the worker's, and the text and the settings are the host's. */

export const frame = signal<Frame | null>(null);
/** Why the text cannot be shown. */
export const problem = signal<Problem | null>(null);
export const status = computed(() => (problem.value ? null : (frame.value?.status ?? null)));
export const boundaryFromFile = signal(false);
export const fileNotices = signal<readonly string[]>([]);
/** The seed of the soup on the board. */
export const seed = signal<number | null>(null);

export type Tool = 'pencil' | 'eraser' | 'line' | 'rectangle' | 'select' | 'pan';
export const tool = signal<Tool>('pencil');
export const selection = signal<Rect | null>(null);
export const isSelectKeyHeld = signal(false);
export const isExplaining = signal(false);

/** The cell under the pointer or the keyboard's cursor, whichever moved last. */
export const cursor = signal<(Point & { readonly byKeyboard: boolean }) | null>(null);
/** The side of the square being erased. */
export const eraserSize = signal<number | null>(null);

/** Cells drawn over the frame: a stroke under way, or a finished one that no frame shows yet. */
export interface Sketch {
  readonly cells: Cells;
  readonly alive: boolean;
}
export const sketch = signal<Sketch | null>(null);
export const sentSketches = signal<readonly Sketch[]>([]);

/** A pattern waiting to be placed. */
export interface Preview {
  readonly clip: Clip;
  readonly name: string;
  /** The rule that its source states. */
  readonly rule: Rule | null;
  readonly adoptsRule: boolean;
  /** An import may hang over the board's edge. A paste larger than the board is refused. */
  readonly isImport: boolean;
}
export const preview = signal<Preview | null>(null);
export const pasteMode = signal<PasteMode>('add');
/** The selection's cells while they are dragged. */
export const lifted = signal<{ readonly clip: Clip; readonly from: Rect } | null>(null);

/** Cells picked out by the census, in the generation that it was taken. */
export const highlight = signal<{ readonly cells: Cells; readonly generation: bigint } | null>(null);
/** Where the density readout stands, in CSS pixels. */
export const densityReadout = signal<Point | null>(null);

export type Panel = 'statistics' | 'identity' | 'census' | 'library' | 'colors' | 'export' | 'keys';
export const panel = signal<Panel | null>(null);

export const mode = computed(() => {
  if (preview.value) return 'pasting';
  if (tool.value === 'select' || isSelectKeyHeld.value) return 'selecting';
  return tool.value === 'pan' ? 'panning' : 'drawing';
});
