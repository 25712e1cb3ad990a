import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Rect } from '../../../src/core/base/rect';
import { boundsOf } from '../../../src/core/cells/bounds';
import { type Cells, NO_CELLS, pointsOf, populationOf } from '../../../src/core/cells/cells';
import { crop, exclusiveOr, sameCells } from '../../../src/core/cells/combine';
import { fieldOf } from '../../../src/core/cells/field';
import { sampleCells } from '../../../src/core/cells/sampling';
import { createEngine } from '../../../src/core/engines/create-engine';
import { DenseEngine, fitsDensely } from '../../../src/core/engines/dense-engine';
import type { Engine } from '../../../src/core/engines/engine';
import { HashLifeEngine } from '../../../src/core/engines/hashlife-engine';
import { createPlainEngine } from '../../../src/core/engines/plain-engine';
import { TileEngine } from '../../../src/core/engines/tile-engine';
import { arrangementsFor } from '../../../src/core/rule/hensel';
import { habitableArea, type World } from '../../../src/core/rule/topology';
import { oracleAdvance } from '../../support/oracle';
import { soup, worldOf } from '../../support/worlds';

const MEMORY = 2 ** 24;

function enginesFor(world: World): Engine[] {
  const engines = [createPlainEngine(world), createEngine(world), new TileEngine(world, MEMORY)];
  if (fitsDensely(world, MEMORY)) engines.push(new DenseEngine(world, MEMORY));
  if (world.boundary.kind === 'infinite') engines.push(new HashLifeEngine(world, MEMORY));
  return engines;
}

const listOf = (names: string[]): fc.Arbitrary<string> =>
  fc
    .array(fc.boolean(), { minLength: names.length, maxLength: names.length })
    .map((chosen) => names.filter((_, i) => chosen[i]).join(''));
const ruleFrom = (names: string[]): fc.Arbitrary<string> =>
  fc.tuple(listOf(names.slice(1)), listOf(names)).map(([birth, survival]) => `B${birth}/S${survival}`);

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const FAMILIES = {
  Life: fc.constant('B3/S23'),
  'totalistic rules': ruleFrom(COUNTS.map(String)),
  'rules of a few Hensel letters': fc.constantFrom('B3/S2-i34q', 'B2-a/S12', 'B2n3/S23-q', 'B3-y5e/S236c'),
  'rules of many Hensel letters': ruleFrom(COUNTS.flatMap(arrangementsFor)),
};

const side = fc.oneof(
  fc.constantFrom(1, 2, 3),
  fc.constantFrom(31, 32, 33, 64, 127, 128, 129, 2_000_000_000),
  fc.integer({ min: 4, max: 70 }),
);
const GRIDS = [
  '',
  ':Pw,h',
  ':Tw,h',
  ':Tw+s,h',
  ':Tw,h-s',
  ':Kw*,h',
  ':Kw,h*',
  ':Kw*+1,h',
  ':Kw,h*+1',
  ':Cw,h',
  ':Sw',
];
const STRIPS = [':T0,h', ':Tw,0', ':P0,h', ':Pw,0'];
const nearby = fc.integer({ min: -40, max: 40 });

/** An edit at one of the board's corners or edges, a run, and a look. */
const turn = fc.record({
  anchor: fc.tuple(fc.constantFrom(0, 0.5, 1), fc.constantFrom(0, 0.5, 1)),
  seed: fc.nat(),
  generations: fc.integer({ min: 1, max: 4 }),
  shift: fc.integer({ min: 0, max: 8 }),
});

function patchAt(world: World, [across, down]: number[], seed: number): { area: Rect; cells: Cells } {
  const { x, y, width, height } = world.board;
  const area = {
    x: x + Math.floor(width * across) - 4,
    y: y + Math.floor(height * down) - 4,
    width: 8,
    height: 8,
  };
  return { area, cells: crop(soup(area, seed), habitableArea(world, area)) };
}

function assertShows(engine: Engine, expected: Cells, near: Rect, shift: number): void {
  if (!sameCells(engine.cells().occupied, expected))
    assert.deepEqual(pointsOf(engine.cells().occupied), pointsOf(expected), engine.name);
  assert.equal(engine.population(), populationOf(expected), engine.name);
  assert.deepEqual(engine.bounds(), boundsOf(expected), engine.name);
  const start = (cell: number): number => (Math.floor(cell / 2 ** shift) - 3) * 2 ** shift;
  const window = { x: start(near.x) - 32 * 2 ** shift, y: start(near.y), columns: 75, rows: 9, shift };
  const samples = sampleCells(expected, window);
  assert.deepEqual(engine.sample(window), samples, engine.name);
  for (const length of [samples.length, samples.length + 1])
    assert.deepEqual(engine.sample(window, new Uint8Array(length).fill(7)), samples, engine.name);
}

describe('every engine agrees with the oracle', () => {
  for (const [family, rules] of Object.entries(FAMILIES)) {
    for (const grid of [...GRIDS, ...STRIPS]) {
      it(`for ${family} on ${grid || 'the plane'}, through edits and changes of engine`, () => {
        const turns = fc.array(turn, { minLength: 3, maxLength: 3 });
        const sizes = fc.record({ w: side, h: side, s: fc.integer({ min: 1, max: 40 }) });
        const check = fc.property(rules, sizes, nearby, nearby, turns, (rule, size, x, y, plan) => {
          const centered = worldOf(rule + grid.replace(/[whs]/g, (letter) => `${size[letter as 'w']}`));
          const world = { ...centered, board: { ...centered.board, x, y } };
          const engines = enginesFor(world);
          let expected = NO_CELLS;
          for (const { anchor, seed, generations, shift } of plan) {
            const patch = patchAt(world, anchor, seed);
            // Each engine takes over from its neighbor in the list.
            const edited = engines.map((engine) => exclusiveOr(engine.cells().occupied, patch.cells));
            engines.forEach((engine, i) => engine.load(fieldOf(edited[(i + 1) % engines.length])));
            expected = oracleAdvance(world, exclusiveOr(expected, patch.cells), generations);
            for (const engine of engines) {
              assert.equal(engine.advance(BigInt(generations)), BigInt(generations));
              assertShows(engine, expected, patch.area, shift);
            }
          }
        });
        fc.assert(check, { seed: 4, numRuns: Number(process.env.LIFE_TEST_RUNS ?? (grid ? 6 : 20)) });
      });
    }
  }
});

describe('over a long run, in which tiles sleep, wake and are freed, the engines agree with each other', () => {
  const specs = ['B3/S23', 'B36/S125', 'B3/S2-i34q'].flatMap((rule) =>
    ['', ':P70,97', ':T64,96', ':T97+13,70', ':T70,97-40', ':K100*+1,67', ':K67,99*', ':C71,96', ':S97'].map(
      (grid) => rule + grid,
    ),
  );
  for (const spec of specs) {
    it(spec, () => {
      const world = worldOf(spec);
      const area = { x: -32, y: -33, width: 50, height: 60 };
      const [reference, ...others] = enginesFor(world).slice(1).reverse();
      for (const engine of [reference, ...others]) engine.load(fieldOf(soup(area, 7)));
      for (const [i, generations] of [1n, 77n, 256n, 1001n, 3n, 2500n].entries()) {
        reference.advance(generations);
        for (const engine of others) {
          engine.advance(generations);
          assertShows(engine, reference.cells().occupied, area, i);
        }
      }
    });
  }
});
