import type { Universe } from '../pattern';
import type { Appearance } from './appearance';
import { colorByAge } from './cell-color';
import { OPAQUE, pixelOf } from './color';
import { stateColorsOn } from './state-colors';

/** The opacity for each density. It starts at half, so that a lone cell shows however far out the view is. */
const ALPHA_BITS = Int32Array.from({ length: 256 }, (_, density) =>
  density === 0 ? 0 : Math.round(255 * Math.min(1, 0.5 + 0.7 * Math.sqrt(density / 255))) << 24,
);

const COLOR_BITS = ~OPAQUE;

/** A crowded screen is mostly young cells, so their colors are worked out once a frame. */
const TABULATED_AGES = 1024;

/**
 * RGBA, a pixel a sample, transparent where it is empty. Without ages every cell counts as newborn.
 * Painting `into` the last frame's pixels spares the system megabytes of fresh pages a frame.
 */
export function paintSamples(
  samples: Uint8Array,
  ages: Uint32Array | null,
  generation: bigint,
  appearance: Appearance,
  into = new Uint8ClampedArray(4 * samples.length),
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Int32Array(into.buffer);
  const colorOf = colorByAge(appearance, generation);
  if (ages && appearance.colorMode !== 'solid') {
    paintByAge(pixels, samples, ages, colorOf);
  } else {
    const color = colorOf(0) & COLOR_BITS;
    paintByDensity(
      pixels,
      samples,
      ALPHA_BITS.map((alpha) => alpha && alpha | color),
    );
  }
  return into;
}

/** The same for a rule of more than two states. Where ages are shown, it is on the cells in state 1. */
export function paintStates(
  states: Uint8Array,
  ages: Uint32Array | null,
  { rule, generation }: Pick<Universe, 'rule' | 'generation'>,
  appearance: Appearance,
  into = new Uint8ClampedArray(4 * states.length),
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Int32Array(into.buffer);
  const colors = Int32Array.from(stateColorsOn(appearance, rule), pixelOf);
  colors[0] = 0;
  for (let i = 0; i < states.length; i++) pixels[i] = colors[states[i]];
  if (appearance.colorMode === 'solid') return into;
  const colorOf = colorByAge(appearance, generation);
  for (let i = 0; i < states.length; i++) if (states[i] === 1) pixels[i] = colorOf(ages?.[i] ?? 0);
  return into;
}

/** Reads four samples at once, and needs no table where each is empty or full: bounds checks are the cost. */
function paintByDensity(pixels: Int32Array, samples: Uint8Array, colors: Int32Array): void {
  const aligned = samples.byteOffset % 4 === 0 ? samples : samples.slice();
  const count = samples.length >> 2;
  const fours = new Int32Array(aligned.buffer, aligned.byteOffset, count);
  const full = colors[255];
  for (let at = 4 * count; at < samples.length; at++) pixels[at] = colors[samples[at]];
  for (let index = 0; index < count; index++) {
    const four = fours[index];
    const at = index << 2;
    const isEachEmptyOrFull = ((four ^ (four << 1)) & 0xfefefefe) === 0;
    if (isEachEmptyOrFull) {
      pixels[at] = ((four << 24) >> 31) & full;
      pixels[at + 1] = ((four << 16) >> 31) & full;
      pixels[at + 2] = ((four << 8) >> 31) & full;
      pixels[at + 3] = (four >> 31) & full;
    } else {
      pixels[at] = colors[four & 255];
      pixels[at + 1] = colors[(four >> 8) & 255];
      pixels[at + 2] = colors[(four >> 16) & 255];
      pixels[at + 3] = colors[four >>> 24];
    }
  }
}

function paintByAge(
  pixels: Int32Array,
  samples: Uint8Array,
  ages: Uint32Array,
  colorOf: (age: number) => number,
): void {
  const young = new Int32Array(TABULATED_AGES).map((_, age) => colorOf(age));
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i];
    const age = ages[i];
    const color = age < TABULATED_AGES ? young[age] : colorOf(age);
    // A mask empties the empty samples, since in chaos a branch is guessed wrongly half the time.
    pixels[i] = ((color & COLOR_BITS) | ALPHA_BITS[sample]) & (~(sample - 1) >> 31);
  }
}
