import assert from 'node:assert/strict';
import { RhythmListener } from '../../../../src/core/analysis/settling/rhythm';

/** The period heard at the last of that many generations. */
function periodHeard(populationAt: (time: number) => number, generations: number): number | undefined {
  const listener = new RhythmListener(populationAt(0));
  for (let time = 1; time < generations; time++) listener.hear(populationAt(time));
  return listener.hear(populationAt(generations))?.period;
}

const noise = (time: number): number => Math.imul(time ^ (time >> 3), 0x9e3779b1) >>> 20;

describe('RhythmListener', () => {
  it('hears nothing in noise', () => assert.equal(periodHeard(noise, 1024), undefined));

  it('hears a long period after its memory has wrapped around', () => {
    assert.equal(
      periodHeard((time) => noise(time % 5003), 2 ** 17 + 2 ** 12),
      5003,
    );
  });

  it('hears a gun through the growing swings of ships that all swell at once', () => {
    const gun = (time: number): number => noise(time % 46) + Math.floor(time / 46) * (time % 2 ? 12 : 9);
    assert.equal(periodHeard(gun, 256), 46);
  });
});
