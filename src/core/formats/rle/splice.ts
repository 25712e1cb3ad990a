/*
 * Edits an RLE body in place. A live run that no changed cell touches is an anchor, and keeps its text.
 * Only the stretch between two anchors that holds a change is spelled again: its old runs, toggled by the
 * changed cells. When the corner moves left, every stretch that starts a row changes as well.
 */
import type { Point } from '../../base';
import type { Cells } from '../../cells';
import { forEachRun } from '../text';
import { cornerOf, type Header } from './header';
import { RunScanner } from './scanner';

export interface Run extends Point {
  readonly length: number;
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
  corner: Point,
): Stretch[] {
  const changes: Run[] = [];
  forEachRun(changed, (x, y, length) => changes.push({ x, y, length }));
  const old = cornerOf(header);
  const movedLeft = corner.x !== old.x;
  const stretches: Stretch[] = [];
  const run = new RunScanner(text, header);
  let [start, fromX, fromY] = [header.bodyStart, corner.x, corner.y];
  let isDirty = movedLeft || corner.y !== old.y;
  let pending: Run[] = [];
  let taken = 0;
  if (!isDirty && !text.slice(header.bodyStart, bodyEnd).includes('#'))
    run.skipToRowAbove(changes[0].y - old.y, bodyEnd);
  while (run.next()) {
    const x = old.x + run.x;
    const y = old.y + run.y;
    for (; taken < changes.length; taken++) {
      const change = changes[taken];
      if (change.y > y || (change.y === y && change.x + change.length >= x)) break;
      pending.push(change);
    }
    if (taken < changes.length && changes[taken].y === y && changes[taken].x <= x + run.length) {
      pending.push({ x, y, length: run.length });
      continue;
    }
    if (isDirty || pending.length > 0 || (movedLeft && y !== fromY)) {
      stretches.push({
        start,
        end: run.start,
        from: { x: fromX, y: fromY },
        to: { x, y },
        runs: toggle(pending),
      });
      pending = [];
      isDirty = false;
    }
    if (taken === changes.length && !movedLeft) return stretches;
    start = run.end;
    fromX = x + run.length;
    fromY = y;
  }
  const runs = [...pending, ...changes.slice(taken)];
  if (runs.length > 0)
    stretches.push({ start, end: bodyEnd, from: { x: fromX, y: fromY }, to: null, runs: toggle(runs) });
  return stretches;
}

/** The cells that an odd number of the runs cover: equal edges cancel, and the others pair up. */
function toggle(runs: readonly Run[]): Run[] {
  const edges: Point[] = [];
  const all = runs.flatMap(({ x, y, length }) => [
    { x, y },
    { x: x + length, y },
  ]);
  for (const edge of all.sort((a, b) => a.y - b.y || a.x - b.x)) {
    if (edges.at(-1)?.x === edge.x && edges.at(-1)?.y === edge.y) edges.pop();
    else edges.push(edge);
  }
  return Array.from({ length: edges.length / 2 }, (_, i) => ({
    ...edges[2 * i],
    length: edges[2 * i + 1].x - edges[2 * i].x,
  }));
}
