import { cellRect, containsPoint, inflate, type Rect } from '../base';
import type { SampleWindow } from '../cells';
import { habitableArea, type World, wrapPoint } from '../rule';

/** Each cell's index into the rule's table, row by row, with the boundary honored. Off the board it is 0. */
export function neighborhoodsOf(
  world: World,
  area: Rect,
  sample: (window: SampleWindow) => Uint8Array,
): Uint16Array {
  const around = inflate(area, 1);
  const cellsIn = ({ x, y, width, height }: Rect): Uint8Array =>
    sample({ x, y, columns: width, rows: height, shift: 0 });
  const alive = cellsIn(around);
  const habitable = habitableArea(world, around);
  const rim = inflate(habitable, 1);
  for (let row = 0; row < around.height; row++) {
    for (let column = 0; column < around.width; column++) {
      const point = { x: around.x + column, y: around.y + row };
      if (containsPoint(habitable, point) || !containsPoint(rim, point)) continue;
      const source = wrapPoint(world, point);
      alive[row * around.width + column] = source ? cellsIn(cellRect(source))[0] : 0;
    }
  }
  const neighborhoods = new Uint16Array(area.width * area.height);
  for (let row = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++) {
      if (!containsPoint(habitable, { x: area.x + column, y: area.y + row })) continue;
      for (let bit = 0; bit < 9; bit++) {
        const isAlive = alive[(row + Math.floor(bit / 3)) * around.width + column + (bit % 3)] !== 0;
        if (isAlive) neighborhoods[row * area.width + column] |= 1 << bit;
      }
    }
  }
  return neighborhoods;
}
