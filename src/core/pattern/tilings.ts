import { modulo, type Rect, type Size } from '../base';
import type { Cells } from '../cells';
import { fillByFormula, type Formula, periodic } from './fill';

export const TILING_NAMES = [
  'Chessboard',
  'Ladder Brick',
  'Diagonal Stripes',
  'Thin Diagonal Stripes',
  'Double Diagonal',
  'Concentric Rectangles',
  'Pulsar Grid',
] as const;
export type TilingName = (typeof TILING_NAMES)[number];

const PULSAR_TILE = 21;
const RING_WIDTH = 3;

const div = (value: number, divisor: number): number => Math.floor(value / divisor);

const FORMULAS: Record<TilingName, (board: Size) => Formula> = {
  Chessboard: () => periodic(10, 10, (x, y) => (div(x, 5) + div(y, 5)) % 2 === 0),
  'Ladder Brick': () => periodic(21, 8, (x, y) => (y < 3 ? x % 7 < 5 && x !== 2 : y < 5 && x % 7 === 0)),
  'Diagonal Stripes': () => periodic(10, 10, (x, y) => (x + y) % 10 < 5),
  'Thin Diagonal Stripes': () => periodic(10, 10, (x, y) => (x + y) % 10 < 2),
  'Double Diagonal': doubleDiagonal,
  'Concentric Rectangles': concentricRectangles,
  'Pulsar Grid': () => periodic(PULSAR_TILE, PULSAR_TILE, isInPulsar),
};

/** Fills a board of any size. Pulsar Grid gives no cells where not one 21×21 tile fits. */
export function tilingCells(name: TilingName, board: Rect): Cells {
  return fillByFormula(name === 'Pulsar Grid' ? wholePulsarTiles(board) : board, FORMULAS[name](board));
}

function doubleDiagonal({ height }: Size): Formula {
  return periodic(60, 60, (x, y) => {
    const rising = (x + y) % 12 < 3;
    const falling = modulo(x - y + 2 * height, 12) < 3;
    const inGap = (x + y) % 30 === 14 || (x + y) % 30 === 15;
    return (rising && falling) || ((rising || falling) && !inGap);
  });
}

function concentricRectangles({ width, height }: Size): Formula {
  const [centerX, centerY] = [div(width, 2), div(height, 2)];
  const period = 2 * RING_WIDTH;
  return {
    isAlive: (x, y) => Math.max(Math.abs(x - centerX), Math.abs(y - centerY)) % period < RING_WIDTH,
    // Between the diagonals the rings are plain stripes, and along a diagonal their corners repeat.
    likeness: (x, y, size) => {
      const [across, down] = [distances(x - centerX, size), distances(y - centerY, size)];
      if (across.near >= down.far) return `columns ${across.side} ${across.near % period}`;
      if (down.near >= across.far) return `rows ${down.side} ${down.near % period}`;
      if (across.side === 0 || down.side === 0) return `center ${x} ${y}`;
      return `corner ${across.side} ${down.side} ${across.near - down.near} ${across.near % period}`;
    },
  };
}

/** How near and far from 0 a run of cells gets, and on which side it lies: 0 for both. */
function distances(first: number, length: number): { near: number; far: number; side: number } {
  const last = first + length - 1;
  if (first >= 0) return { near: first, far: last, side: 1 };
  if (last <= 0) return { near: -last, far: -first, side: -1 };
  return { near: 0, far: Math.max(-first, last), side: 0 };
}

/** Each of a pulsar's bars lies 1 or 6 cells from its center one way, and 2 to 4 the other. */
function isInPulsar(x: number, y: number): boolean {
  const isBar = (out: number, along: number): boolean => (out === 1 || out === 6) && along >= 2 && along <= 4;
  const [across, down] = [Math.abs(x - 6), Math.abs(y - 6)];
  return isBar(across, down) || isBar(down, across);
}

function wholePulsarTiles(board: Rect): Rect {
  const [spareX, spareY] = [board.width % PULSAR_TILE, board.height % PULSAR_TILE];
  return {
    x: board.x + div(spareX, 2),
    y: board.y + div(spareY, 2),
    width: board.width - spareX,
    height: board.height - spareY,
  };
}
