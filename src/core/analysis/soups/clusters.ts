import { lowestBit, type Point } from '../../base';
import { TILE_SIZE } from '../../cells';
import type { ShortRunEngine } from '../../engines';
import { Partition, type Shape } from '../objects';

/** Among the nearest eight, cells further apart than this have no neighbor in common. */
export const INFLUENCE = 2;

/** Far wider than a soup can spread. A cell's place is y × SPAN + x, so places sort in reading order. */
const SPAN = 2 ** 20;

/** The clusters that a `CellPool` would give, found in one sweep down the cells. That is quicker for sparse ash. */
export function clustersOf(visitTiles: ShortRunEngine['visitTiles']): Shape[] {
  const found: number[] = [];
  visitTiles((left, top, rows) => {
    for (let y = 0; y < TILE_SIZE; y++) {
      for (let word = rows[y] | 0; word !== 0; word &= word - 1) found.push((top + y) * SPAN + left + lowestBit(word));
    }
  });
  const places = new Float64Array(found).sort();
  const partition = Partition.ofSize(places.length);
  for (let rowsUp = 0; rowsUp <= INFLUENCE; rowsUp++) {
    for (let i = 0, first = 0; i < places.length; i++) {
      const above = places[i] - rowsUp * SPAN;
      while (places[first] < above - INFLUENCE) first++;
      for (let j = first; j < i && places[j] <= above + INFLUENCE; j++) partition.join(i, j);
    }
  }
  const clusters: Point[][] = [];
  const byRoot = new Array<Point[] | undefined>(places.length);
  for (let i = 0; i < places.length; i++) {
    const root = partition.root(i);
    const y = Math.round(places[i] / SPAN) | 0;
    const cell = { x: (places[i] - y * SPAN) | 0, y };
    const cluster = byRoot[root];
    if (cluster) cluster.push(cell);
    else clusters.push((byRoot[root] = [cell]));
  }
  return clusters;
}
