// Finds each place, in a small area, where an eater stops a glider gun and survives.
import { Pattern } from 'game-of-life-editor';

const gun = Pattern.parse(
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
);
const eater = Pattern.parse('2o$obo$2bo$2b2o!');

for (let y = 18; y <= 22; y++) {
  for (let x = 30; x <= 38; x++) {
    const placed = eater.translate(x, y);
    const later = gun.union(placed).advance(300);
    const repeats = later.advance(30).equals(later);
    const survives = placed.difference(later).population === 0n;
    if (repeats && survives) console.log(`(${x}, ${y})`);
  }
}
