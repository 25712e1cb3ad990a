import type { ColorMode } from '../simulation';

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const PALETTES = ['spectrum', 'heat', 'monochrome', 'colorblind', 'custom'] as const;
export type Palette = (typeof PALETTES)[number];

/** All that decides the colors of a picture. It is plain data, so it can cross to a worker. */
export interface Appearance {
  readonly alive: Rgb;
  readonly background: Rgb;
  readonly grid: Rgb;
  readonly colorMode: ColorMode;
  readonly palette: Palette;
  /** Degrees of hue for each generation of age. */
  readonly agingFactor: number;
  /** The `custom` palette. Without any, it is the spectrum. */
  readonly customColors: readonly Rgb[];
}

/** For pictures made where there is no theme. */
export const DEFAULT_APPEARANCE: Appearance = {
  alive: [31, 35, 40],
  background: [255, 255, 255],
  grid: [216, 222, 228],
  colorMode: 'solid',
  palette: 'spectrum',
  agingFactor: 3,
  customColors: [],
};
