import { briefCount as count, type Size } from '../../core/base';
import { type Boundary, openAxis } from '../../core/rule';
import type { Activity, Status } from '../../core/simulation';

export { count };

const BOUNDARIES: Readonly<Record<Boundary['kind'], string>> = {
  infinite: 'Infinite',
  finite: 'Finite',
  toroidal: 'Toroidal',
  klein: 'Klein bottle',
  'cross-surface': 'Cross-surface',
  sphere: 'Sphere',
};

export const ACTIVITIES: Readonly<Record<Activity, string>> = {
  running: 'Running',
  jumping: 'Running',
  stopped: 'Stopped',
  ended: 'Ended',
};

export function dimensions({ width, height }: Size): string {
  return `${count(width)}×${count(height)}`;
}

export function percent(share: number): string {
  return `${Number((100 * share).toPrecision(3))}%`;
}

/** A bounded board's size. An infinite plane has none, so there it is that of the live cells, if known. */
export function worldSize(
  { world: { board, boundary }, population }: Status,
  live: Size | null,
): string | null {
  if (boundary.kind === 'infinite')
    return population > 0 ? live && dimensions(live) : `${dimensions(board)} board`;
  const open = openAxis(boundary);
  return `${open === 'x' ? '∞' : count(board.width)}×${open === 'y' ? '∞' : count(board.height)}`;
}

export function boundaryName(boundary: Boundary): string {
  const shift = 'shift' in boundary && boundary.shift ? `, shifted ${boundary.shift.by}` : '';
  return BOUNDARIES[boundary.kind] + shift;
}
