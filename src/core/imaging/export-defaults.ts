/* What the editor and the command line both use where the user does not say. */

export const USUAL_FRAMES = 100;
export const USUAL_FRAME_RATE = 10;
const LARGEST_USUAL_CELL = 16;
const COMFORTABLE_SIDE = 1024;
/** Up to this side a cell gets at least a pixel. */
const FULL_DETAIL_SIDE = 4096;
/** A few seconds of encoding: 100 frames of a comfortable side. */
const COMFORTABLE_TOTAL_PIXELS = 2 ** 27;

/** For a picture whose longer side is this many cells. An animation also gives the cells of all its frames. */
export function fittingCellSize(side: number, cellsInAll = 0): number {
  const forSide = side > COMFORTABLE_SIDE ? Math.min(1, FULL_DETAIL_SIDE / side) : COMFORTABLE_SIDE / side;
  const most = Math.min(LARGEST_USUAL_CELL, forSide, Math.sqrt(COMFORTABLE_TOTAL_PIXELS / cellsInAll));
  return most >= 1 ? Math.floor(most) : 2 ** Math.floor(Math.log2(most));
}
