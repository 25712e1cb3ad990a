import { BLOCK_BYTES } from './kernel';
import { awake, awakeNext, findTile, firstTile, flagOf, freeEmptyTiles, freeTile } from './tile-store';
import { headerOf, tileBytes, tilesEnd } from './tile-store';
import { phase, reportTile } from './tiles';

/* For a host that takes escaping ships off the plane: see `analysis/soups/escapes.ts`. Two states only. */

const ALL_DIRECTIONS = 255;

/** Frees the empty tiles, and reports each busy one that then has no neighbor and at most that many cells. */
export function reportLoneTiles(mostCells: i32): void {
  freeEmptyTiles();
  for (let tile = firstTile; tile < tilesEnd; tile += tileBytes()) {
    const header = headerOf(tile);
    if (header.missing != ALL_DIRECTIONS || header.chores || !load<u8>(awake + flagOf(tile))) continue;
    let cells = 0;
    for (let at: usize = 0; at < BLOCK_BYTES; at += 8) cells += <i32>popcnt(load<u64>(tile + phase + at));
    if (cells <= mostCells) reportTile(tile);
  }
}

export function removeLoneTile(x: f64, y: f64): void {
  const tile = findTile(<i64>x, <i64>y);
  store<u8>(awake + flagOf(tile), 0);
  store<u8>(awakeNext + flagOf(tile), 0);
  // A free tile is read like any other, and must be empty.
  memory.fill(tile, 0, 2 * BLOCK_BYTES);
  freeTile(tile);
}

export function countTilesIn(left: f64, top: f64, right: f64, bottom: f64): i32 {
  let count = 0;
  for (let tile = firstTile; tile < tilesEnd; tile += tileBytes()) {
    const x = <f64>headerOf(tile).x;
    const y = <f64>headerOf(tile).y;
    // The second block of a tile in quarters juts out by a cell.
    count += i32(headerOf(tile).inUse && x < right && y < bottom && x + 33 > left && y + 33 > top);
  }
  return count;
}
