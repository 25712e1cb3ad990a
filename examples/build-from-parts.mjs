// Builds a pattern from parts: a glider gun, and an eater that swallows its gliders.
// Usage: node build-from-parts.mjs [FILE]. If the file is open in the grid, the result shows there at once.
import { writeFileSync } from 'node:fs';
import { Pattern } from 'game-of-life-editor';

const gun = Pattern.parse(
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
);
const eater = Pattern.parse('2o$obo$2bo$2b2o!');
const capped = gun.union(eater.translate(34, 20));

const file = process.argv[2] ?? 'capped-gun.rle';
writeFileSync(file, capped.toText('rle'));
const { period, from } = capped.identify();
console.log(`${file}: ${capped.population} cells, period ${period} from generation ${from}`);
