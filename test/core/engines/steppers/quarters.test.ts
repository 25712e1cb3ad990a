import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  cellsFromPoints,
  fieldOf,
  sameCells,
  sampleCells,
  tileCountOf,
  translate,
  union,
} from '../../../../src/core/cells';
import { createPlainEngine, HashLifeEngine, TileEngine } from '../../../../src/core/engines/steppers';
import { SEEDED } from '../../../support/cell-sets';
import { board } from '../../../support/pictures';
import { GLIDER, soup, worldOf } from '../../../support/worlds';

function started(Kind, cells, spec = 'B3/S23') {
  const engine = Kind ? new Kind(worldOf(spec), 2 ** 26) : createPlainEngine(worldOf(spec));
  engine.load(fieldOf(cells));
  return engine;
}

/** In every way that cells leave an engine. The small windows lie on either side of the tiles' corner at the origin. */
function assertReadAlike(engine, expected) {
  const cells = expected.cells().occupied;
  assert.equal(engine.population(), expected.population());
  assert.deepEqual(engine.bounds(), expected.bounds());
  for (const [x, y, shift] of [
    [0, 0, 0],
    [-4, 0, 0],
    [0, -4, 0],
    [-4, -4, 0],
    [-64, -64, 5],
  ]) {
    const window = { x, y, columns: 4, rows: 4, shift };
    assert.deepEqual(engine.sample(window), sampleCells(cells, window));
  }
  let visits = 0;
  engine.visitTiles(() => visits++);
  assert.equal(visits, tileCountOf(cells));
  assert(sameCells(engine.cells().occupied, cells));
}

describe('tiles in quarters', () => {
  it('follow the plain engine where cells crowd the edges of quarters and tiles', () => {
    const nearEdge = fc
      .tuple(fc.integer({ min: -1, max: 2 }), fc.integer({ min: -3, max: 1 }))
      .map(([edge, by]) => 16 * edge + by);
    const blob = fc
      .tuple(nearEdge, nearEdge, fc.nat())
      .map(([x, y, seed]) => soup({ x, y, width: 4, height: 4 }, seed));
    const rule = fc.constantFrom('B3/S23', 'B36/S23', 'B1/S', 'B2/S34H', 'B2-a/S12', 'B017/S1');
    fc.assert(
      fc.property(fc.array(blob, { minLength: 1, maxLength: 3 }), rule, (blobs, spec) => {
        const [engine, expected] = [TileEngine, null].map((Kind) => started(Kind, blobs.reduce(union), spec));
        for (let generation = 0; generation < 7; generation++) {
          [engine, expected].forEach((each) => each.advance(1n));
          assertReadAlike(engine, expected);
        }
      }),
      SEEDED,
    );
  });

  it('report once each the cells that jut out to where there is no tile yet', () => {
    // At the corner of four tiles, along their edges, and well inside each.
    const places = [
      [-1, -1],
      [-9, -1],
      [-1, -9],
      [9, -1],
      [-1, 9],
      [-20, 20],
      [20, -20],
      [20, 20],
    ].map(([x, y]) => ({ x, y }));
    for (let chosen = 1; chosen < 2 ** places.length; chosen++) {
      const cells = cellsFromPoints(places.filter((_, i) => (chosen >> i) & 1));
      const [engine, expected] = [TileEngine, null].map((Kind) => started(Kind, cells, 'B1/S'));
      [engine, expected].forEach((each) => each.advance(1n));
      assertReadAlike(engine, expected);
    }
  });

  it('show the cells that jut out of a sleeping tile, once the empty one beside it is freed', () => {
    const [across, down] = [board`OOO`, board`O O O`];
    const far = translate(GLIDER, 300, 300);
    // Enough tiles that a small window looks its own up.
    const blocks = [1, 2, 3, 4, 5, 6, 7, 8].map((i) => translate(board`OO OO`, 8 - 64 * i, 200));
    const toad = cellsFromPoints(
      [
        [-3, -1],
        [-2, -1],
        [-1, -1],
        [-4, -2],
        [-3, -2],
        [-2, -2],
      ].map(([x, y]) => ({ x, y })),
    );
    for (const cells of [translate(down, -1, -3), translate(across, -3, -1), toad]) {
      const all = [cells, far, ...blocks].reduce(union);
      const [engine, expected] = [TileEngine, HashLifeEngine].map((Kind) => started(Kind, all));
      for (const generations of [2001n, 1n]) {
        [engine, expected].forEach((each) => each.advance(generations));
        assertReadAlike(engine, expected);
      }
    }
  });

  it('go on as whole tiles when they are crowded, which is less work', () => {
    const cells = soup({ x: -200, y: -200, width: 400, height: 400 }, 3);
    const [engine, expected] = [TileEngine, HashLifeEngine].map((Kind) =>
      started(Kind, cells, 'B1357/S1357'),
    );
    const paceOver = (generations) => {
      const before = engine.work;
      engine.advance(BigInt(generations));
      return (engine.work - before) / generations / engine.tileCount;
    };
    const [first, , last] = [10, 301, 10].map(paceOver);
    assert(last < 0.8 * first, `${last} after ${first}`);
    expected.advance(321n);
    assertReadAlike(engine, expected);
  });
});
