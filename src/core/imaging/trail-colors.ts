import { TRAIL_GENERATIONS } from '../simulation';
import type { Appearance } from './appearance';
import type { Legend } from './cell-color';
import { mix, OPAQUE, pixelOf } from './color';

/** Even the freshest trail is faint enough not to be taken for a live cell. */
const FRESH_OPACITY = 0.42;
const LEGEND_AGES = [0, 0.25, 0.5, 0.75, 1];

/** Fast at first, so that the way a thing went can be seen. `share` is what is left of the trail's time. */
const opacityOf = (share: number): number => FRESH_OPACITY * share * (0.35 + 0.65 * share);

/** Adds translucent pixels to painted samples. `trails` is the generations that each sample's trail has left. */
export function paintTrails(trails: Uint8Array, { alive }: Appearance, into: Uint8ClampedArray): void {
  const pixels = new Uint32Array(into.buffer);
  const colors = Uint32Array.from(
    { length: TRAIL_GENERATIONS + 1 },
    (_, left) => (pixelOf(alive) & ~OPAQUE) | (Math.ceil(255 * opacityOf(left / TRAIL_GENERATIONS)) << 24),
  );
  for (let i = 0; i < trails.length; i++) if (trails[i] !== 0) pixels[i] = colors[trails[i]];
}

export function trailLegend({ alive, background }: Appearance): Legend {
  const colors = LEGEND_AGES.map((age) => mix(background, alive, opacityOf(1 - age)));
  return { title: 'Generations since alive', colors, from: '1', to: `${TRAIL_GENERATIONS}` };
}
