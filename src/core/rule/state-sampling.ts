import { lowestBit } from '../base';
import {
  type Field,
  forEachFieldTile,
  keyOfSquares,
  type QuadNode,
  quartersOf,
  regionOf,
  rootsOf,
  rowsOf,
  sampleCells,
  type SampleWindow,
  type Square,
  TILE_LEVEL,
  TILE_SIZE,
} from '../cells';
import type { Rule } from './rule';
import { hasMarks } from './states';

/** A sample shows its state of the highest rank: live states before marks, and lower before higher. */
function rankOf(state: number, marks: boolean): number {
  const less = (state - 1) & 255;
  return ~(marks ? (less >> 1) | (less << 7) : less) & 255;
}

interface Ranking {
  /** By state, and the other way around. */
  readonly ranks: Uint8Array;
  readonly states: Uint8Array;
  /** The highest rank in a square, by its occupied cells and then by its planes. */
  readonly known: WeakMap<QuadNode, Map<string, number>>;
}

function rankingOf(marks: boolean): Ranking {
  const ranks = Uint8Array.from({ length: 256 }, (_, state) => rankOf(state, marks));
  const states = new Uint8Array(256);
  ranks.forEach((rank, state) => (states[rank] = state));
  return { ranks, states, known: new WeakMap() };
}

const rankings: Ranking[] = [];

/**
 * One state a sample, row by row. A sample of several cells is 0 only if all are. Otherwise it is the lowest
 * of their states, leaving out the marks of History and Super if any cell is alive.
 */
export function sampleStates(rule: Rule, field: Field, window: SampleWindow): Uint8Array {
  if (field.planes.length === 0) return statesOfDensities(sampleCells(field.occupied, window));
  const ranking = (rankings[Number(hasMarks(rule))] ??= rankingOf(hasMarks(rule)));
  const samples = new Uint8Array(window.columns * window.rows);
  (window.shift < TILE_LEVEL ? rankTiles : rankSquares)(samples, field, window, ranking);
  for (let i = 0; i < samples.length; i++) samples[i] = ranking.states[samples[i]];
  return samples;
}

/** Turns samples of two-state cells into states, where they lie. */
export function statesOfDensities(samples: Uint8Array): Uint8Array {
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] + 255) >> 8;
  return samples;
}

function stateIn(tile: readonly Uint32Array[], x: number, y: number): number {
  let less = 0;
  for (let plane = tile.length - 1; plane > 0; plane--) less = 2 * less + ((tile[plane][y] >>> x) & 1);
  return less + 1;
}

function rankTiles(samples: Uint8Array, field: Field, window: SampleWindow, { ranks }: Ranking): void {
  const { shift, columns, rows } = window;
  forEachFieldTile(field, regionOf(window), (left, top, tile) => {
    const [fromX, fromY] = [left - window.x, top - window.y];
    for (let y = 0; y < TILE_SIZE; y++) {
      const row = (fromY + y) >> shift;
      if (row < 0 || row >= rows) continue;
      for (let word = tile[0][y] | 0; word !== 0; word &= word - 1) {
        const x = lowestBit(word);
        const column = (fromX + x) >> shift;
        if (column < 0 || column >= columns) continue;
        const index = row * columns + column;
        samples[index] = Math.max(samples[index], ranks[stateIn(tile, x, y)]);
      }
    }
  });
}

function rankSquares(samples: Uint8Array, field: Field, window: SampleWindow, ranking: Ranking): void {
  const [left, top] = [window.x / 2 ** window.shift, window.y / 2 ** window.shift];
  // Places are in samples. A square is placed by its corner nearest the origin, which stays exact.
  const walk = (squares: Square[], nearX: number, nearY: number, west: boolean, north: boolean): void => {
    if (!squares[0]) return;
    const size = Math.max(1, 2 ** (squares[0].level - window.shift));
    const [x, y] = [west ? nearX - size : nearX, north ? nearY - size : nearY];
    if (x >= left + window.columns || (west ? nearX : x + size) <= left) return;
    if (y >= top + window.rows || (north ? nearY : y + size) <= top) return;
    if (size === 1) samples[(y - top) * window.columns + x - left] = highestRank(squares, ranking);
    else {
      const far = (isBefore: boolean, isLater: number): number =>
        ((isLater ? 1 : 0) - Number(isBefore)) * size;
      quartersOf(squares).forEach((quarter, i) =>
        walk(quarter, nearX + far(west, i & 1) / 2, nearY + far(north, i & 2) / 2, west, north),
      );
    }
  };
  quartersOf(rootsOf(field)).forEach((quarter, i) => walk(quarter, 0, 0, (i & 1) === 0, (i & 2) === 0));
}

function highestRank(squares: Square[], ranking: Ranking): number {
  const [occupied] = squares;
  if (!occupied) return 0;
  const known = ranking.known.get(occupied) ?? new Map<string, number>();
  ranking.known.set(occupied, known);
  const key = keyOfSquares(squares);
  let rank = known.get(key) ?? 0;
  if (rank > 0) return rank;
  if (occupied.kind === 'leaf') {
    const tile = squares.map(rowsOf);
    for (let y = 0; y < TILE_SIZE; y++) {
      for (let word = tile[0][y] | 0; word !== 0; word &= word - 1)
        rank = Math.max(rank, ranking.ranks[stateIn(tile, lowestBit(word), y)]);
    }
  } else {
    for (const quarter of quartersOf(squares))
      if (rank < ranking.ranks[1]) rank = Math.max(rank, highestRank(quarter, ranking));
  }
  known.set(key, rank);
  return rank;
}
