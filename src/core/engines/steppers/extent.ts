import type { Rect } from '../../base';
import { openAxis, type World } from '../../rule';

/** Where cells may live. The right and bottom lie just outside. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** As far as an endless axis is followed. Twice this is still an exact number. */
export const FAR = 2 ** 52;
export const EVERYWHERE: Extent = { left: -4 * FAR, top: -4 * FAR, right: 4 * FAR, bottom: 4 * FAR };

export function extentOfRect({ x, y, width, height }: Rect): Extent {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

export function extentOf({ boundary, board }: World): Extent {
  if (boundary.kind === 'infinite') return EVERYWHERE;
  const open = openAxis(boundary);
  const extent = extentOfRect(board);
  if (open === 'x') return { ...extent, left: -FAR, right: FAR };
  return open === 'y' ? { ...extent, top: -FAR, bottom: FAR } : extent;
}
