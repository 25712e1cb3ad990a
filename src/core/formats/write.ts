import { boundsOf } from '../pattern/bounds';
import type { Pattern } from '../pattern/pattern';
import { areaOf, EMPTY_RECT, enclose, sameRect } from '../pattern/rect';
import { INFINITE } from '../rule/boundary';
import type { PatternDocument, WritableFormat, WriteResult } from './document';
import { writeLife105 } from './life/life105';
import { life106Losses, writeLife106 } from './life/life106';
import { requireStatable } from './limits';
import { requireReadable } from './lines';
import { writeMacrocell } from './macrocell/write';
import { hasMargins, withoutMargins } from './margins';
import { centerGrid, confine } from './placement';
import { writePlaintext } from './plaintext/write';
import { refusing } from './problems';
import { writeRle } from './rle/write';

/** Golly keeps RLE coordinates in 32 bits. */
const GOLLY_RLE_REACH = 2 ** 31 - 1;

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
    const confined = confine(pattern);
    const grantedArea = source?.format === 'plaintext' ? areaOf(source.pattern.board) : 0;
    requireStatable(confined.universe);
    const isTight = format !== 'plaintext' && source && isOnlyGrown(source.pattern, confined.universe);
    const { text, losses } = encode(
      isTight ? withoutMargins(confined.universe) : confined.universe,
      format,
      grantedArea,
    );
    requireReadable(text);
    return { ok: true, text, losses: [...(source?.losses ?? []), ...confined.losses, ...losses] };
  });
}

/** A board that was the live cells' box, and has merely grown with them, has no margins that anyone chose. */
function isOnlyGrown(source: Pattern, { board, cells }: Pattern): boolean {
  return !hasMargins(source) && sameRect(board, enclose(source.board, boundsOf(cells)));
}

function encode(
  pattern: Pattern,
  format: WritableFormat,
  grantedArea: number,
): { text: string; losses: string[] } {
  if (format === 'plaintext') return { text: writePlaintext(pattern, grantedArea), losses: [] };
  if (format === 'life106') return { text: writeLife106(pattern.cells), losses: life106Losses(pattern) };
  const { boundary, board } = pattern;
  const isSizeless = boundary.kind !== 'infinite' && board.width === 0 && board.height === 0;
  const placed = isSizeless ? { ...pattern, boundary: INFINITE } : centerGrid(pattern);
  const losses = isSizeless
    ? [`The ${boundary.kind} boundary is dropped, because the board has no size.`]
    : [];
  if (format === 'life105') return { text: writeLife105(placed), losses };
  if (format === 'macrocell') return { text: writeMacrocell(placed), losses };
  const { x, y, width, height } = boundsOf(placed.cells) ?? EMPTY_RECT;
  if (Math.max(-x, -y, x + width, y + height, width, height) > GOLLY_RLE_REACH)
    losses.push('Golly misreads RLE that reaches beyond 2^31 cells. It reads macrocell at any size.');
  return { text: writeRle(placed), losses };
}
