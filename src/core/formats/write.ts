import { areaOf, enclose, refusing, sameRect } from '../base';
import { boundsOf } from '../cells';
import type { Pattern } from '../pattern';
import { INFINITE } from '../rule';
import { CODECS, type WritableFormat } from './codecs';
import {
  centerGrid,
  confine,
  hasMargins,
  type PatternDocument,
  requireReadable,
  requireStatable,
  withoutMargins,
  type WriteResult,
} from './text';

/**
 * Writes a new text. Pass the `source` that the pattern came from, if there is one: a plaintext board may
 * then stay as large as it was, and what the source held beyond its pattern is among the losses.
 */
export function writePattern(
  pattern: Pattern,
  format: WritableFormat,
  source?: PatternDocument,
): WriteResult {
  return refusing(() => {
    const { writer } = CODECS[format];
    const { universe, losses } = confine(pattern);
    requireStatable(universe);
    const isTight = writer.board !== 'rows' && source && isOnlyGrown(source.pattern, universe);
    const fitted = isTight ? withoutMargins(universe) : universe;
    const placed = writer.board === 'centered' ? centered(fitted) : { pattern: fitted, losses: [] };
    const text = writer.write(placed.pattern, source?.format === format ? areaOf(source.pattern.board) : 0);
    requireReadable(text);
    const uncarried = writer.losses?.(placed.pattern) ?? [];
    return { ok: true, text, losses: [...(source?.losses ?? []), ...losses, ...placed.losses, ...uncarried] };
  });
}

/** A board that was the live cells' box, and has merely grown with them, has no margins that anyone chose. */
function isOnlyGrown(source: Pattern, { board, cells }: Pattern): boolean {
  return !hasMargins(source) && sameRect(board, enclose(source.board, boundsOf(cells.occupied)));
}

function centered(pattern: Pattern): { pattern: Pattern; losses: string[] } {
  const { boundary, board } = pattern;
  const isSizeless = boundary.kind !== 'infinite' && board.width === 0 && board.height === 0;
  if (!isSizeless) return { pattern: centerGrid(pattern), losses: [] };
  return {
    pattern: { ...pattern, boundary: INFINITE },
    losses: [`The ${boundary.kind} boundary is dropped, because the board has no size.`],
  };
}
