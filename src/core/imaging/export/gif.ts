import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { type Pixel, rgbOf } from '../color';
import { enlarge, type Picture, sizeOf } from './picture';

const MAX_COLORS = 256;
const GRID_INDEX = 1;

/** A GIF that loops forever. Each frame has its own palette, so colors are exact up to 256 a frame. */
export async function encodeGif(pictures: AsyncIterable<Picture>, frameRate: number): Promise<Uint8Array> {
  const gif = GIFEncoder();
  // GIF counts in hundredths of a second. Rounding each frame's start keeps the rate true over many frames.
  const startOf = (frame: number): number => 10 * Math.round((100 * frame) / frameRate);
  let frame = 0;
  for await (const picture of pictures) {
    const { width, height } = sizeOf(picture);
    const { palette, indexes } = indexColors(picture);
    const pixels = new Uint8Array(width * height);
    enlarge(picture, indexes, picture.grid === null ? null : GRID_INDEX, pixels);
    gif.writeFrame(pixels, width, height, { palette, delay: startOf(frame + 1) - startOf(frame), repeat: 0 });
    frame++;
  }
  gif.finish();
  return gif.bytes();
}

function indexColors(picture: Picture): { palette: (readonly number[])[]; indexes: Uint8Array } {
  const { swatches, background, grid } = picture;
  const reserved = [background, grid ?? background].map(rgbOf);
  const live = new Set<Pixel>();
  for (const color of swatches) if (color !== background) live.add(color);
  const room = MAX_COLORS - reserved.length;
  const colors =
    live.size <= room ? [...live].map(rgbOf) : quantize(new Uint8Array(Uint32Array.from(live).buffer), room);
  const indexOf = new Map(
    [...live].map((color) => [color, reserved.length + nearestColorIndex(colors, rgbOf(color))]),
  );
  const indexes = new Uint8Array(swatches.length);
  for (let i = 0; i < swatches.length; i++) {
    if (swatches[i] !== background) indexes[i] = indexOf.get(swatches[i]) ?? 0;
  }
  return { palette: [...reserved, ...colors], indexes };
}
