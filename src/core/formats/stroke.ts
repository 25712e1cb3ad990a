import { isEmpty, populationOf } from '../pattern/cells';
import type { Cells } from '../pattern/cells';
import type { Universe } from '../pattern/pattern';
import type { PatternDocument } from './document';

const MAX_STROKE_CELLS = 100_000;

/** Whether the `changed` cells are best patched into the text. A later generation or a fill replaces it. */
export function isStroke({ pattern, losses }: PatternDocument, next: Universe, changed: Cells): boolean {
  return (
    losses.length === 0 &&
    next.generation === pattern.generation &&
    !isEmpty(pattern.cells.occupied) &&
    !isEmpty(next.cells.occupied) &&
    populationOf(changed) <= MAX_STROKE_CELLS
  );
}
