import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Pattern, RefusalError, searchSoups } from '../../../src/core';

const GLIDER = Pattern.parse('.O.\n..O\nOOO');
const places = (pattern) => pattern.cells().map(([x, y]) => `${x},${y}`);
const point = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -3, max: 3 }));
const patterns = fc.array(point, { maxLength: 60, size: 'max' }).map((cells) => Pattern.fromCells(cells));

describe('the library', () => {
  it('advances by a number or a bigint, and leaves the pattern as it was', () => {
    const far = GLIDER.advance(2n ** 40n);
    assert.deepEqual([far.generation, far.population, GLIDER.generation], [2n ** 40n, 5n, 0n]);
    assert.ok(far.equals(GLIDER.translate(2n ** 38n, 2 ** 38)));
    assert.deepEqual(GLIDER.advance(4).bounds, { x: 1, y: 1, width: 3, height: 3 });
  });

  it('turns and flips about the corner of the cells', () => {
    const hook = Pattern.parse('OOO\nO..').translate(5, 7);
    assert.deepEqual(places(hook.rotateClockwise()), ['5,7', '6,7', '6,8', '6,9']);
    assert.deepEqual(places(hook.flipHorizontal()), ['5,7', '6,7', '7,7', '7,8']);
    assert.ok(hook.flipHorizontal().flipVertical().equals(hook.rotate180()));
    assert.ok(hook.rotateClockwise().rotateCounterclockwise().equals(hook));
  });

  it('combines patterns as sets do, and writes each so that it reads back in place', () => {
    const law = (a, b) => {
      const [inA, inB] = [a, b].map((pattern) => new Set(places(pattern)));
      const all = places(a.union(b));
      assert.deepEqual(new Set(all), new Set([...inA, ...inB]));
      assert.deepEqual(
        places(a.intersection(b)),
        all.filter((at) => inA.has(at) && inB.has(at)),
      );
      assert.deepEqual(
        places(a.difference(b)),
        all.filter((at) => !inB.has(at)),
      );
      assert.deepEqual(
        places(a.xor(b)),
        all.filter((at) => inA.has(at) !== inB.has(at)),
      );
      for (const format of ['rle', 'cells', 'macrocell', 'life105', 'life106'] as const)
        assert.ok(Pattern.parse(a.toText(format)).equals(a), format);
    };
    fc.assert(fc.property(patterns, patterns, law), { seed: 1, numRuns: 30 });
  });

  it('takes states in and gives them out, and counts no marks as alive', () => {
    const wire = Pattern.fromCells(
      [
        [0, 0, 2],
        [1, 0, 1],
        [2, 0, 3],
      ],
      { rule: 'WireWorld' },
    );
    assert.deepEqual(wire.advance(1).cells(), [
      [0, 0, 3],
      [1, 0, 2],
      [2, 0, 1],
    ]);
    assert.equal(wire.withCells([[1, 0, 0]]).stateAt(1, 0), 0);
    const marked = Pattern.parse('x = 3, y = 1, rule = LifeHistory\n3A!').advance(1);
    assert.deepEqual([marked.population, marked.cells().length], [3n, 5]);
  });

  it('finds a rule file through its option', () => {
    const text = 'x = 1, y = 1, rule = Fade\no!';
    const table = '@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n';
    const rules = (name) => (name === 'Fade' ? table : undefined);
    assert.equal(Pattern.parse(text, { rules }).advance(1).stateAt(0, 0), 2);
    assert.throws(() => Pattern.parse(text).advance(1), /Fade\.rule/);
  });

  it('identifies, counts, finds and draws', async () => {
    const scene = GLIDER.union(GLIDER.advance(1).flipVertical().translate(20, 0));
    assert.deepEqual([GLIDER.identify().apgcode, scene.census()], ['xq4_153', { xq4_153: 2 }]);
    assert.deepEqual(
      scene.find(GLIDER).map(({ x }) => x),
      [0, 20],
    );
    assert.equal(Buffer.from(await GLIDER.render()).toString('latin1', 1, 4), 'PNG');
    await assert.rejects(GLIDER.render({ cellSize: 0.3 }), RefusalError);
  });

  it('names soups that leave what the search counted', () => {
    const { objects } = searchSoups({ seed: 'k_', soups: 1, from: 3 });
    assert.deepEqual(Pattern.soup('k_3').advance(20_000).census(), objects);
  });

  it('throws one type for all bad input, with the line of bad text', () => {
    assert.throws(
      () => Pattern.parse('x = 3, y = 1\n\n3o?!'),
      (error) => error instanceof RefusalError && error.line === 3 && error.message.includes('?'),
    );
    const torus = GLIDER.withRule('B3/S23:T8,8');
    for (const bad of [
      () => Pattern.parse(Buffer.from('OO')),
      () => Pattern.fromCells([[0.5, 1]]),
      () => Pattern.fromCells([[0, 1, 2]]),
      () => Pattern.fromCells([{ x: 1, y: 1 }]),
      () => GLIDER.advance(-1),
      () => GLIDER.advance(NaN),
      () => GLIDER.translate('1', 0),
      () => GLIDER.union('OO'),
      () => GLIDER.union(Pattern.fromCells([[0, 0, 3]], { rule: 'WireWorld' })),
      () => GLIDER.withRule('B9/S'),
      () => GLIDER.toText('png'),
      () => GLIDER.crop(),
      () => GLIDER.find(Pattern.fromCells([])),
      () => torus.translate(8, 0),
      () => searchSoups({ seed: 'a', soups: -1 }),
    ])
      assert.throws(bad, RefusalError, String(bad));
  });
});
