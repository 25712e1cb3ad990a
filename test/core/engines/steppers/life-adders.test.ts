import assert from 'node:assert/strict';
import { cellsFromPoints, fieldOf, sameCells, translate } from '../../../../src/core/cells';
import { DenseEngine, HashLifeEngine, TileEngine } from '../../../../src/core/engines/steppers';
import { oracleAdvance } from '../../../support/oracle';
import { worldOf } from '../../../support/worlds';

const ALL_NEIGHBORHOODS = cellsFromPoints(
  Array.from({ length: 512 }, (_, bits) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8]
      .filter((cell) => (bits >> cell) & 1)
      .map((cell) => ({
        x: 3 * (bits % 32) + (cell % 3) - 48,
        y: 3 * (bits >> 5) + Math.floor(cell / 3) - 24,
      })),
  ).flat(),
);

describe("Life's adders", () => {
  for (const [name, Kind, spec] of [
    ['quarters', TileEngine, 'B3/S23'],
    ['whole tiles', TileEngine, 'B3/S23:P120,80'],
    ['a dense board', DenseEngine, 'B3/S23:P120,80'],
    ['HashLife', HashLifeEngine, 'B3/S23'],
  ]) {
    it(`are right for all 512 neighborhoods, in either row of a pair, in ${name}`, () => {
      for (const cells of [ALL_NEIGHBORHOODS, translate(ALL_NEIGHBORHOODS, 0, 1)]) {
        const engine = new Kind(worldOf(spec), 2 ** 26);
        engine.load(fieldOf(cells));
        engine.advance(1n);
        assert(sameCells(engine.cells().occupied, oracleAdvance(worldOf(spec), cells, 1)));
      }
    });
  }
});
