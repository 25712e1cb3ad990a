import { areaOf, formatCount, type Rect, RefusalError } from '../base';
import { type Cells, crop, isEmpty, NO_CELLS, sampleCells, tileCountOf, translate, union } from '../cells';
import { fillByFormula, periodic } from './fill';

/** A source this small meets the tiles in few enough ways to fill a board of any size. */
const SMALL_SOURCE_AREA = 128 * 128;
const MAX_COPIED_TILES = 2 ** 19;

/**
 * Repeats `source`, empty space included, over the board from its top left. Throws a RefusalError
 * if both are so large that the result would not fit in memory.
 */
export function repeatOver(cells: Cells, source: Rect, board: Rect): Cells {
  const width = Math.min(source.width, board.width);
  const height = Math.min(source.height, board.height);
  const stamp = crop(cells, { ...source, width, height });
  if (isEmpty(stamp)) return NO_CELLS;
  if (areaOf({ width, height }) <= SMALL_SOURCE_AREA) {
    const samples = sampleCells(stamp, { x: source.x, y: source.y, columns: width, rows: height, shift: 0 });
    return fillByFormula(
      board,
      periodic(width, height, (x, y) => samples[y * width + x] !== 0),
    );
  }
  const copies = Math.ceil(board.width / width) * Math.ceil(board.height / height);
  if (copies > 1 && copies * tileCountOf(stamp) > MAX_COPIED_TILES) {
    throw new RefusalError(
      `Tiling this board takes ${formatCount(copies)} copies of the selection, which is too much ` +
        'to hold. Select at most 128×128 cells, or use a smaller board.',
    );
  }
  let tiled = translate(stamp, board.x - source.x, board.y - source.y);
  for (let done = width; done < board.width; done *= 2) {
    tiled = union(tiled, translate(crop(tiled, { ...board, width: board.width - done }), done, 0));
  }
  for (let done = height; done < board.height; done *= 2) {
    tiled = union(tiled, translate(crop(tiled, { ...board, height: board.height - done }), 0, done));
  }
  return tiled;
}
