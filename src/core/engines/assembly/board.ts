/*
 * A bounded board, and the seams that join its edges. A seam copies a straight run of cells on the board
 * to a run of ghost cells just outside it, after which the kernel needs to know nothing of topology.
 */

const FAR: i64 = 1 << 60;
const MAX_SEAMS = 24;

export let boardLeft: i64 = -FAR;
export let boardTop: i64 = -FAR;
export let boardRight: i64 = FAR;
export let boardBottom: i64 = FAR;
export let seamCount = 0;

// @unmanaged
export class Seam {
  fromX: i64;
  fromY: i64;
  toX: i64;
  toY: i64;
  length: i64;
  /** The source runs down if set, and otherwise to the right. */
  fromDown: bool;
  /** The ghosts are always dead, whatever the source. */
  dead: bool;
  toDx: i32;
  toDy: i32;
}

const SEAMS = memory.data(MAX_SEAMS * 64, 8);

// @inline
export function seamAt(index: i32): Seam {
  return changetype<Seam>(SEAMS + index * 64);
}

export function setBoard(left: f64, top: f64, right: f64, bottom: f64): void {
  boardLeft = <i64>left;
  boardTop = <i64>top;
  boardRight = <i64>right;
  boardBottom = <i64>bottom;
}

// prettier-ignore
export function addSeam(
  fromX: f64, fromY: f64, fromDown: bool, toX: f64, toY: f64, toDx: i32, toDy: i32, length: f64, dead: bool,
): void {
  const seam = seamAt(seamCount++);
  seam.fromX = <i64>fromX;
  seam.fromY = <i64>fromY;
  seam.fromDown = fromDown;
  seam.toX = <i64>toX;
  seam.toY = <i64>toY;
  seam.toDx = toDx;
  seam.toDy = toDy;
  seam.length = <i64>length;
  seam.dead = dead;
}

/** Which of the 32 places from `start` lie in [low, high), as bits. */
// @inline
function within(start: i64, low: i64, high: i64): u32 {
  const from = min<i64>(max<i64>(low - start, 0), 32);
  const to = min<i64>(max<i64>(high - start, from), 32);
  return <u32>(((<i64>1) << to) - ((<i64>1) << from));
}

export function columnsOnBoard(x: i64): u32 {
  return within(x, boardLeft, boardRight);
}

export function rowsOnBoard(y: i64): u32 {
  return within(y, boardTop, boardBottom);
}

/** Whether the tile at (x, y) holds any cell of the board's rim, or beyond it. */
// @inline
export function reachesRim(x: i64, y: i64): bool {
  return x <= boardLeft || y <= boardTop || x + 32 >= boardRight || y + 32 >= boardBottom;
}
