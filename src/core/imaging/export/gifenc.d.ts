/** The part of gifenc in use. The package has no types of its own. */
declare module 'gifenc' {
  type Color = readonly number[];

  interface Encoder {
    /** `delay` is in milliseconds, and a `repeat` of 0 loops forever. */
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: { palette: readonly Color[]; delay: number; repeat: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  }

  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8Array, maxColors: number): Color[];
  export function nearestColorIndex(palette: readonly Color[], color: Color): number;
}
