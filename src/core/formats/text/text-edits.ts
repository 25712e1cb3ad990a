import { type Cells, isEmpty, populationOf } from '../../cells';
import type { Universe } from '../../pattern';
import type { PatternDocument, TextEdit } from './document';

/** An editor applies a few large edits far faster than very many small ones. */
const MAX_EDITS = 1000;

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const parts: string[] = [];
  let offset = 0;
  for (const edit of edits) {
    parts.push(text.slice(offset, edit.start), edit.text);
    offset = edit.end;
  }
  parts.push(text.slice(offset));
  return parts.join('');
}

/** Joins the closest of sorted edits until there are few enough. */
export function limitEdits(text: string, edits: readonly TextEdit[]): TextEdit[] {
  const gaps = Float64Array.from(edits.slice(1), (edit, i) => edit.start - edits[i].end);
  const excess = edits.length - MAX_EDITS;
  const sortedGaps = gaps.slice().sort();
  const widest = Math.max(0, excess > 0 ? sortedGaps[excess - 1] : 0);
  let widestToJoin = widest === 0 ? Infinity : excess - sortedGaps.indexOf(widest);
  const joined: { start: number; end: number; text: string }[] = [];
  edits.forEach((edit, i) => {
    const last = joined.at(-1);
    if (last && (gaps[i - 1] < widest || (gaps[i - 1] === widest && widestToJoin-- > 0))) {
      last.text += text.slice(last.end, edit.start) + edit.text;
      last.end = edit.end;
    } else {
      joined.push({ ...edit });
    }
  });
  return joined;
}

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
