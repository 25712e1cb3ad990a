import { rowsOf } from './bit-leaves';
import { nodeOfPlanes, populationOfByteLeaf, rankOfNode, readPlanes } from './byte-leaves';
import { branchAt, COUNTED, join, LEAF_LEVEL, leafOf } from './node-store';
import { plotPopulation, plotTile, powerOfTwo, samplesPerCell, TILE_ROWS } from './readout';
import { isSamplingStates, plotRank, windowColumns, windowRows, windowShift } from './readout';

/* Cells into and out of HashLife's nodes. */

const TILE_LEVEL = 5;

/** The node for the rows in `TILE_ROWS`. */
export function nodeOfTile(): usize {
  if (HAS_STATES) return nodeOfPlanes();
  const nw = leafOf(halfRows(0, false), halfRows(8, false));
  const ne = leafOf(halfRows(0, true), halfRows(8, true));
  return join(
    nw,
    ne,
    leafOf(halfRows(16, false), halfRows(24, false)),
    leafOf(halfRows(16, true), halfRows(24, true)),
  );
}

// @inline
function halfRows(y: usize, east: bool): v128 {
  const first = v128.load(TILE_ROWS + y * 4);
  const second = v128.load(TILE_ROWS + y * 4, 16);
  return east
    ? v128.shuffle<u16>(first, second, 1, 3, 5, 7, 9, 11, 13, 15)
    : v128.shuffle<u16>(first, second, 0, 2, 4, 6, 8, 10, 12, 14);
}

/** Puts the rows of a 32×32 node in `TILE_ROWS`. */
export function readTile(node: usize): void {
  if (HAS_STATES) return readPlanes(node);
  // @unroll 8
  {
    v128.store(TILE_ROWS, rowsOf(node, STEP), STEP * 16);
  }
}

/** Exact below 2^53. */
export function populationOfNode(node: usize, level: i32): f64 {
  if (!node) return 0;
  if (level == LEAF_LEVEL) {
    if (HAS_STATES) return populationOfByteLeaf(node);
    const top = popcnt(load<u64>(node)) + popcnt(load<u64>(node, 8));
    return <f64>(<i32>(top + popcnt(load<u64>(node, 16)) + popcnt(load<u64>(node, 24))));
  }
  const branch = branchAt(node);
  if (!(branch.flags & COUNTED)) {
    let total: f64 = 0;
    for (let i = 0; i < 4; i++) total += populationOfNode(load<usize>(node + i * 4), level - 1);
    branch.population = total;
    branch.flags |= COUNTED;
  }
  return branch.population;
}

/** Samples a node that lies at (x, y) samples from the window's corner and is no smaller than a sample. */
export function sampleNode(node: usize, level: i32, x: f64, y: f64): void {
  const side = powerOfTwo(level - windowShift);
  if (!node || x >= windowColumns || y >= windowRows || x + side <= 0 || y + side <= 0) return;
  if (level <= windowShift) {
    const index = <i32>y * windowColumns + <i32>x;
    if (isSamplingStates()) plotRank(index, rankOfNode(node, level));
    else plotPopulation(index, populationOfNode(node, level));
  } else if (level == TILE_LEVEL) {
    readTile(node);
    plotTile(x / samplesPerCell, y / samplesPerCell);
  } else {
    const half = side / 2;
    for (let i = 0; i < 4; i++) {
      const child = load<usize>(node + i * 4);
      if (child) sampleNode(child, level - 1, i & 1 ? x + half : x, i & 2 ? y + half : y);
    }
  }
}
