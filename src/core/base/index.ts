/* What every layer uses and none of which is about Life: rectangles, numbers, wording, jobs and refusals. */

export {
  bitRange,
  clamp,
  countBits,
  greatestCommonDivisor,
  leastCommonMultiple,
  lowestBit,
  modulo,
} from './arithmetic';
export { Debouncer } from './debouncer';
export { Budget, type Claimant, type Loan } from './budget';
export { parseGenerationCount } from './generation-count';
export {
  cancellation,
  finishJob,
  isCancellation,
  type Job,
  LatestWork,
  type Limits,
  paced,
  Pacer,
  pause,
  runJob,
  SLICE_MS,
  type Steps,
  TimeLimitError,
} from './job';
export { bytesOfBase64, inNextTurn } from './platform';
export { remembering, rememberingRecent } from './remembering';
export { SerialQueue } from './serial-queue';
export { describeRange, faultOf, type NumberField, parseNumber } from './number-field';
export {
  areaOf,
  boxAround,
  cellRect,
  containsPoint,
  containsRect,
  EMPTY_RECT,
  enclose,
  inflate,
  intersectRects,
  middleOf,
  outlinePoints,
  type Point,
  type Rect,
  rectBetween,
  sameRect,
  type Size,
} from './rect';
export { accepted, asRefusal, messageOf, RefusalError, refusing } from './refusal';
export { briefCount, counted, escapeMarkup, formatCount, listed, printable } from './wording';
export {
  boxOfCells,
  cellOf,
  edgeOfCells,
  HEXAGONS,
  isSquare,
  type Lattice,
  linePoints,
  overhangOf,
  placeOfSpot,
  spotOf,
  SQUARES,
  steppedOnScreen,
} from './lattice';
