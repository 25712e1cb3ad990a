/** What the pages have in common: the camera, drawing on a canvas, the theme, naming input, and their ports. */

export { drawBoardEdge, drawGridLines } from './board-lines';
export {
  type Camera,
  cellAt,
  fitCamera,
  type CanvasProjection,
  project,
  type Viewport,
  visibleCells,
  withRoom,
  zoomCamera,
} from './camera';
export { hasCommandKey, IS_MAC, isNotch, keyName, keysForPlatform, notchCounter } from './input';
export { drawNeighborCounts, hasRoomForCounts } from './neighbor-counts';
export { CellLayer } from './cell-layer';
export { Pen, PenCase } from './pen';
export { fetchBuilt } from './load-worker';
export { type StartWorker, startWorker } from './ports';
export { followTheme, type Theme } from './theme';
export { View } from './view';
export { ACTIVITIES, boundaryName, dimensions, percent, worldSize } from './wording';
