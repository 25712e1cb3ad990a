import { populationOf } from '../pattern/cells';
import { withBoardAroundCells, withCellsConfined } from '../pattern/pattern';
import type { Universe } from '../pattern/pattern';
import { translateField } from '../pattern/field';
import { openAxis } from '../rule/boundary';
import { formatCount } from '../wording/counts';

/** Grows the board around the cells where it can, and leaves out those that a bounded one cannot hold. */
export function confine<T extends Universe>(source: T): { universe: T; losses: string[] } {
  const universe = withBoardAroundCells(withCellsConfined(source));
  const count = populationOf(source.cells.occupied) - populationOf(universe.cells.occupied);
  const subject =
    count === 1n
      ? '1 live cell lies beyond the grid and is'
      : `${formatCount(count)} live cells lie beyond the grid and are`;
  return { universe, losses: count === 0n ? [] : [`${subject} left out.`] };
}

/** Moves a bounded board, with its cells, to where a grid suffix puts it. */
export function centerGrid<T extends Universe>(universe: T): T {
  const { board, boundary } = universe;
  if (boundary.kind === 'infinite') return universe;
  const x = openAxis(boundary) === 'x' ? board.x : 0 - Math.floor(board.width / 2);
  const y = openAxis(boundary) === 'y' ? board.y : 0 - Math.floor(board.height / 2);
  return {
    ...universe,
    board: { ...board, x, y },
    cells: translateField(universe.cells, x - board.x, y - board.y),
  };
}
