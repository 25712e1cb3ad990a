import { columnsOnBoard, reachesRim, rowsOnBoard } from './board';
import { BLOCK_BYTES } from './kernel';
import { heapEnd, reach, roundUp } from './memory';
import { bytesOfBits, hasMarks, higherOfPairs, ranksOf, stateBits, statesOf } from './states';

/*
 * How cells leave an engine. The host starts a reading; the engine then puts each of its 32×32 tiles
 * in `TILE_ROWS`, row by row, and calls `report`. With more states those are the occupied cells, and the
 * planes of a `Field` follow them.
 */

/** The host takes the rows in `TILE_ROWS`. */
declare function takeTile(x: f64, y: f64): void;

export const TILE_ROWS = memory.data(9 * 128, 16);
const RANKS = memory.data(32, 16);

/** For shifts 0 to 3, where in a row the cells of each of 16 samples are. */
// prettier-ignore
const BYTE_OF_SAMPLE = memory.data<u8>([
  0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1,
  0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3,
  0, 0, 1, 1, 2, 2, 3, 3, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
]);
const BITS_OF_SAMPLE = memory.data<u64>([
  0x8040201008040201, 0xc0300c03c0300c03, 0xf00ff00ff00ff00f, 0xffffffffffffffff,
]);

const COUNT = 0;
const MEASURE = 1;
const COPY = 2;
const SAMPLE = 3;
const SAMPLE_STATES = 4;

let reading = COUNT;
let population: i64 = 0;
let left: i64 = 0;
let top: i64 = 0;
let right: i64 = 0;
let bottom: i64 = 0;

export let windowX: f64 = 0;
export let windowY: f64 = 0;
export let windowColumns = 0;
export let windowRows = 0;
export let windowShift = 0;
export let samplesPerCell: f64 = 1;
let samples: usize = 0;
/** Where a sample is larger than a tile, its population so far. */
let tallies: usize = 0;

export function startCounting(): void {
  reading = COUNT;
  population = 0;
}

export function countedPopulation(): i64 {
  return population;
}

export function startMeasuring(): void {
  reading = MEASURE;
  left = top = i64.MAX_VALUE;
  right = bottom = i64.MIN_VALUE;
}

/** Left, top, right and bottom are 0 to 3. The last two lie just outside the cells. */
export function measuredEdge(edge: i32): f64 {
  return <f64>(edge == 0 ? left : edge == 1 ? top : edge == 2 ? right : bottom);
}

export function startCopying(): void {
  reading = COPY;
}

/** Returns where the samples will be, or 0 if there is no memory for them. */
export function startSampling(x: f64, y: f64, columns: i32, rows: i32, shift: i32, tally: bool): usize {
  reading = SAMPLE;
  windowX = x;
  windowY = y;
  windowColumns = columns;
  windowRows = rows;
  windowShift = shift;
  samplesPerCell = powerOfTwo(-shift);
  samples = heapEnd;
  tallies = samples + roundUp(columns * rows, 16);
  const end = tallies + (tally && shift >= 5 ? 4 * columns * rows : 0);
  if (!reach(end)) return 0;
  memory.fill(samples, 0, end - samples);
  return samples;
}

/** Makes the sampling just started one of states. They are ranks until it is finished. */
export function sampleStatesInstead(): void {
  reading = SAMPLE_STATES;
}

export function finishSamplingStates(): void {
  for (let at = samples; at < tallies; at += 16) v128.store(at, statesOf(v128.load(at)));
}

// @inline
export function isSamplingStates(): bool {
  return HAS_STATES ? reading == SAMPLE_STATES : false;
}

// @inline
export function powerOfTwo(exponent: i32): f64 {
  return reinterpret<f64>((<i64>min(max(exponent + 1023, 0), 2047)) << 52);
}

/** Whether the reading can take 32×32 cells from anywhere on the plane, and not only where a tile starts. */
// @inline
export function isPlaceFree(): bool {
  return reading == COUNT || reading == MEASURE;
}

export function report(x: i64, y: i64): void {
  if (reachesRim(x, y)) eraseGhosts(x, y);
  if (reading == COUNT) population += countLiveCells();
  else if (reading == MEASURE) measure(x, y);
  else if (reading == COPY) copy(x, y);
  else if (windowShift < 5) plotTile(<f64>x - windowX, <f64>y - windowY);
  else tallyTile(<f64>x, <f64>y);
}

function eraseGhosts(x: i64, y: i64): void {
  const columns = columnsOnBoard(x);
  const rows = rowsOnBoard(y);
  for (let row = 0; row < 32 * (1 + stateBits); row++) {
    store<u32>(TILE_ROWS + row * 4, (rows >> (row & 31)) & 1 ? tileRow(row) & columns : 0);
  }
}

/** Leaves out the even states, where those are marks on dead cells. */
// @inline
function eraseMarks(): void {
  if (HAS_STATES && hasMarks()) {
    for (let at = TILE_ROWS; at < TILE_ROWS + BLOCK_BYTES; at += 16)
      v128.store(at, v128.andnot(v128.load(at), v128.load(at, BLOCK_BYTES)));
  }
}

// @inline
function countLiveCells(): i32 {
  eraseMarks();
  return countTile();
}

/** The states of the west (0) or east (1) half of a row. */
// @inline
export function statesInRow(y: i32, half: i32): v128 {
  const at = TILE_ROWS + y * 4 + half * 2;
  let states = i8x16.splat(0);
  for (let plane = stateBits; plane > 0; plane--)
    states = i8x16.sub(i8x16.add(states, states), bytesOfBits(load<u16>(at + plane * BLOCK_BYTES)));
  return i8x16.sub(states, bytesOfBits(load<u16>(at)));
}

// @inline
export function tileRow(y: i32): u32 {
  return load<u32>(TILE_ROWS + y * 4);
}

function countTile(): i32 {
  let count: u64 = 0;
  // @unroll 16
  {
    count += popcnt(load<u64>(TILE_ROWS, STEP * 8));
  }
  return <i32>count;
}

function copy(x: i64, y: i64): void {
  if (countTile() > 0) takeTile(<f64>x, <f64>y);
}

function measure(x: i64, y: i64): void {
  if (x >= left && y >= top && x + 32 <= right && y + 32 <= bottom) return;
  let columns: u32 = 0;
  let rows: u32 = 0;
  for (let row = 0; row < 32; row++) {
    columns |= tileRow(row);
    rows |= u32(tileRow(row) != 0) << row;
  }
  if (columns == 0) return;
  left = min(left, x + ctz(columns));
  right = max(right, x + 32 - clz(columns));
  top = min(top, y + ctz(rows));
  bottom = max(bottom, y + 32 - clz(rows));
}

function tallyTile(x: f64, y: f64): void {
  const column = floor(x * samplesPerCell) - windowX * samplesPerCell;
  const row = floor(y * samplesPerCell) - windowY * samplesPerCell;
  if (column < 0 || row < 0 || column >= windowColumns || row >= windowRows) return;
  const index = <i32>row * windowColumns + <i32>column;
  if (isSamplingStates()) {
    rankBand(0, 5);
    return plotRank(index, load<u8>(RANKS));
  }
  const total = load<u32>(tallies + index * 4) + countLiveCells();
  store<u32>(tallies + index * 4, total);
  plotPopulation(index, total);
}

// @inline
export function plotPopulation(index: i32, count: f64): void {
  store<u8>(samples + index, <i32>ceil(255 * count * samplesPerCell * samplesPerCell));
}

export function plotRank(index: i32, rank: u8): void {
  store<u8>(samples + index, max(load<u8>(samples + index), rank));
}

/** Puts in `RANKS` the highest rank of each sample in a band of 2^`shift` rows. */
function rankBand(band: i32, shift: i32): void {
  let west = i8x16.splat(0);
  let east = west;
  for (let y = band << shift; y < (band + 1) << shift; y++) {
    if (tileRow(y) == 0) continue;
    west = i8x16.max_u(west, ranksOf(statesInRow(y, 0)));
    east = i8x16.max_u(east, ranksOf(statesInRow(y, 1)));
  }
  for (let i = 0; i < shift; i++) west = higherOfPairs(west, east);
  v128.store(RANKS, west);
  v128.store(RANKS, east, 16);
}

/** Samples `TILE_ROWS`, which lies at (x, y) cells from the window's corner and is larger than a sample. */
export function plotTile(x: f64, y: f64): void {
  const shift = windowShift;
  const across = 32 >> shift;
  const column = <i32>(x * samplesPerCell);
  const row = <i32>(y * samplesPerCell);
  const from = max(0, -column);
  const to = min(across, windowColumns - column);
  if (!isSamplingStates()) eraseMarks();
  for (let band = max(0, -row), end = min(across, windowRows - row); band < end; band++) {
    const line = samples + (row + band) * windowColumns + column;
    const rows = TILE_ROWS + (band << shift) * 4;
    if (isSamplingStates()) {
      rankBand(band, shift);
      let i = from;
      for (; i + 8 <= to; i += 8) store<u64>(line + i, load<u64>(RANKS + i));
      for (; i < to; i++) store<u8>(line + i, load<u8>(RANKS + i));
    } else if (to - from < across || shift == 4) {
      for (let i = from; i < to; i++) store<u8>(line + i, densityOf(rows, i, shift));
    } else if (shift == 0) {
      v128.store(line, densities(rows, 0));
      v128.store(line, densities(rows + 2, 0), 16);
    } else if (shift == 1) {
      v128.store(line, densities(rows, 1));
    } else if (shift == 2) {
      v128.store64_lane(line, densities(rows, 2), 0);
    } else {
      v128.store32_lane(line, densities(rows, 3), 0);
    }
  }
}

// @inline
function densityOf(rows: usize, sample: i32, shift: i32): i32 {
  const side = 1 << shift;
  let count = 0;
  for (let y = 0; y < side; y++)
    count += popcnt((load<u32>(rows + y * 4) >> (sample << shift)) & ((1 << side) - 1));
  return (255 * count + side * side - 1) >> (2 * shift);
}

/** Up to 16 samples at once: each lane takes the byte of a row that holds its cells, and counts them. */
// @inline
function densities(rows: usize, shift: i32): v128 {
  const bytes = v128.load(BYTE_OF_SAMPLE + shift * 16);
  const bits = i64x2.splat(load<u64>(BITS_OF_SAMPLE + shift * 8));
  let counts = i8x16.splat(0);
  for (let y = 0; y < 1 << shift; y++) {
    const cells = v128.and(i8x16.swizzle(v128.load32_zero(rows + y * 4), bytes), bits);
    if (shift == 0) return i8x16.eq(cells, bits);
    counts = i8x16.add(counts, i8x16.popcnt(cells));
  }
  // Rounding 255ths up gives 256ths, but for a full sample.
  return v128.or(
    i8x16.shl(counts, 8 - 2 * shift),
    i8x16.eq(counts, i8x16.splat(<i8>((<i32>1) << (2 * shift)))),
  );
}
