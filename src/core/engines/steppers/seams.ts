import type { Point } from '../../base';
import { openAxis, type World, wrapPoint } from '../../rule';
import { extentOf, FAR } from './extent';

/**
 * A straight run of cells on the board, rightward or downward from `from`, and the run of ghosts just
 * outside it that stand for them. Every bounded grid is a dozen or so of these.
 */
export interface Seam {
  readonly from: Point;
  readonly fromDown: boolean;
  readonly to: Point;
  readonly toStep: Point;
  readonly length: number;
  /** The ghosts stand for nothing, and stay dead. */
  readonly dead: boolean;
}

export function seamsOf(world: World): Seam[] {
  if (world.boundary.kind === 'infinite') return [];
  const { left, top, right, bottom } = extentOf(world);
  const open = openAxis(world.boundary);
  const seams: Seam[] = [];
  for (const y of open === 'y' ? [] : [top - 1, bottom]) {
    seams.push(...seamsAlong(world, { x: left, y }, false, right - left));
    for (const x of open ? [] : [left - 1, right]) seams.push(...seamsAlong(world, { x, y }, false, 1));
  }
  for (const x of open === 'x' ? [] : [left - 1, right]) {
    seams.push(...seamsAlong(world, { x, y: top }, true, bottom - top));
  }
  return seams;
}

const along = (start: Point, step: Point, n: number): Point => ({
  x: start.x + n * step.x,
  y: start.y + n * step.y,
});

/** The seams for one line of ghosts: one, or two where a shift makes their sources wrap around. */
function seamsAlong(world: World, to: Point, down: boolean, ghosts: number): Seam[] {
  if (ghosts <= 0) return [];
  const toStep = { x: Number(!down), y: Number(down) };
  const from = wrapPoint(world, to);
  if (!from) return [{ from: to, fromDown: down, to, toStep, length: ghosts, dead: true }];
  const sourceOf = (n: number): Point => wrapPoint(world, along(to, toStep, n)) ?? from;
  const second = sourceOf(Math.min(1, ghosts - 1));
  const step = { x: second.x - from.x, y: second.y - from.y };
  let length = 1;
  if (Math.abs(step.x) + Math.abs(step.y) === 1) {
    for (let more = FAR; more >= 1; more /= 2) {
      if (more > ghosts - length) continue;
      const [actual, straight] = [sourceOf(length + more - 1), along(from, step, length + more - 1)];
      if (actual.x === straight.x && actual.y === straight.y) length += more;
    }
  }
  const seam = { from, fromDown: step.y !== 0, to, toStep, length, dead: false };
  const rest = seamsAlong(world, along(to, toStep, length), down, ghosts - length);
  if (length === 1 || step.x + step.y > 0) return [seam, ...rest];
  const backward = { x: -toStep.x, y: -toStep.y };
  return [
    { ...seam, from: along(from, step, length - 1), to: along(to, toStep, length - 1), toStep: backward },
    ...rest,
  ];
}

/** The ghost that this seam makes of a cell, if any. */
export function ghostOf(seam: Seam, x: number, y: number): Point | null {
  const [n, aside] = seam.fromDown ? [y - seam.from.y, x - seam.from.x] : [x - seam.from.x, y - seam.from.y];
  return seam.dead || aside !== 0 || n < 0 || n >= seam.length ? null : along(seam.to, seam.toStep, n);
}
