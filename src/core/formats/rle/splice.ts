/*
 * Edits an RLE body in place. A live run that no changed cell touches is an anchor, and keeps its text.
 * Only the stretch between two anchors that holds a change is spelled again: its old runs, painted over by the
 * changed cells. When the corner moves left, every stretch that starts a row changes as well.
 */
import type { Point } from '../../base';
import type { Cells, Field } from '../../cells';
import { forEachStateRun } from '../text';
import { cornerOf, type Header } from './header';
import { RunScanner } from './scanner';

export interface Run extends Point {
  readonly length: number;
  readonly state: number;
}

/** The text between two anchors, and the runs that it must spell. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  /** Just past the anchor before; the corner if there is none. */
  readonly from: Point;
  /** The start of the anchor after, if there is one. */
  readonly to: Point | null;
  readonly runs: readonly Run[];
}

/** `corner` is the body's new top left, which may lie above or left of the old one. */
export function changedStretches(
  text: string,
  header: Header,
  bodyEnd: number,
  changed: Cells,
  next: Field,
  corner: Point,
): Stretch[] {
  const changes: Run[] = [];
  forEachStateRun(next, (x, y, length, state) => changes.push({ x, y, length, state }), changed);
  const old = cornerOf(header);
  const movedLeft = corner.x !== old.x;
  const stretches: Stretch[] = [];
  const run = new RunScanner(text, header);
  let [start, fromX, fromY] = [header.bodyStart, corner.x, corner.y];
  let isDirty = movedLeft || corner.y !== old.y;
  let touched: Run[] = [];
  let [spelled, taken] = [0, 0];
  if (!isDirty && !text.slice(header.bodyStart, bodyEnd).includes('#'))
    run.skipToRowAbove(changes[0].y - old.y, bodyEnd);
  while (run.next()) {
    const x = old.x + run.x;
    const y = old.y + run.y;
    for (; taken < changes.length; taken++) {
      const change = changes[taken];
      if (change.y > y || (change.y === y && change.x + change.length >= x)) break;
    }
    if (taken < changes.length && changes[taken].y === y && changes[taken].x <= x + run.length) {
      touched.push({ x, y, length: run.length, state: run.state });
      continue;
    }
    if (isDirty || taken > spelled || touched.length > 0 || (movedLeft && y !== fromY)) {
      stretches.push({
        start,
        end: run.start,
        from: { x: fromX, y: fromY },
        to: { x, y },
        runs: paintOver(touched, changes.slice(spelled, taken)),
      });
      [touched, spelled] = [[], taken];
      isDirty = false;
    }
    if (taken === changes.length && !movedLeft) return stretches;
    start = run.end;
    fromX = x + run.length;
    fromY = y;
  }
  const runs = paintOver(touched, changes.slice(spelled));
  if (spelled < changes.length || touched.length > 0)
    stretches.push({ start, end: bodyEnd, from: { x: fromX, y: fromY }, to: null, runs });
  return stretches;
}

/** The old runs with the changes over them, as the longest runs of each state but 0. */
function paintOver(old: readonly Run[], changes: readonly Run[]): Run[] {
  // The sort is stable, so where one run ends and the next starts, the start has the last word.
  const edges = [old, changes]
    .flatMap((runs, layer) =>
      runs.flatMap(({ x, y, length, state }) => [
        { x, y, layer, state },
        { x: x + length, y, layer, state: null },
      ]),
    )
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const states: (number | null)[] = [null, null];
  const runs: Run[] = [];
  let open = { x: 0, y: 0, state: 0 };
  edges.forEach(({ x, y, layer, state: given }, i) => {
    states[layer] = given;
    const state = states[1] ?? states[0] ?? 0;
    const following = edges.at(i + 1);
    if (state === open.state || (following?.x === x && following.y === y)) return;
    if (open.state > 0) runs.push({ ...open, length: x - open.x });
    open = { x, y, state };
  });
  return runs;
}
