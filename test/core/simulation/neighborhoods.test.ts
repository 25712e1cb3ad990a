import assert from 'node:assert/strict';
import { containsPoint, inflate, type Rect } from '../../../src/core/base/rect';
import { isAlive } from '../../../src/core/cells/cells';
import { cellsFromPoints } from '../../../src/core/cells/cells-builder';
import { sampleCells } from '../../../src/core/cells/sampling';
import { CENTER_BIT } from '../../../src/core/rule/rule';
import { habitableArea } from '../../../src/core/rule/topology';
import { neighborhoodsOf } from '../../../src/core/simulation/neighborhoods';
import { pointsIn } from '../../support/cell-sets';
import { oracleAdvance } from '../../support/oracle';
import { assertSameCells } from '../../support/sessions';
import { soup, worldOf } from '../../support/worlds';

const GRIDS = ['', ':P7,5', ':T7,5', ':T1,1', ':T2,3', ':T7+2,5', ':T7,5-1', ':K7*,5', ':K7,5*', ':K6*+1,5'];
const MORE_GRIDS = [':C7,5', ':S6', ':T0,5', ':T7,0', ':P0,5', ':P7,0'];

describe('neighborhoods', () => {
  for (const suffix of [...GRIDS, ...MORE_GRIDS]) {
    it(`foretell the oracle's next generation on ${suffix || 'the plane'}`, () => {
      // Under the second rule, where the neighbors are matters too.
      for (const world of ['B3/S23', 'B2-a3i/S12ak4'].map((rule) => worldOf(rule + suffix))) {
        for (let seed = 1; seed <= 10; seed++) {
          const { board } = world;
          const filled = { ...board, width: board.width || 6, height: board.height || 6 };
          const cells = soup(filled, seed);
          const of = (area: Rect): Uint16Array =>
            neighborhoodsOf(world, area, (part) => sampleCells(cells, part));
          const view = inflate(filled, 3);
          const [points, found] = [pointsIn(view), of(view)];
          const next = cellsFromPoints(points.filter((_, i) => world.rule.table[found[i]] === 1));
          assertSameCells(next, oracleAdvance(world, cells, 1));
          points.forEach((point, i) => {
            assert.equal((found[i] & CENTER_BIT) !== 0, isAlive(cells, point.x, point.y));
            if (!containsPoint(habitableArea(world, view), point)) assert.equal(found[i], 0);
            if (seed === 1) assert.equal(of({ ...point, width: 1, height: 1 })[0], found[i]);
          });
        }
      }
    });
  }
});
