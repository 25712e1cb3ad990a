// Lists what two gliders can make, meeting head on or at a right angle.
import { Pattern } from 'game-of-life-editor';

const glider = Pattern.parse('bo$2bo$3o!'); // It flies down and to the right.
const approaches = [glider.flipHorizontal().translate(20, 0), glider.rotate180().translate(14, 14)];
const counts = new Map();

for (const approach of approaches) {
  for (let delay = 0; delay < 4; delay++) {
    for (let offset = -7; offset <= 7; offset++) {
      const ash = glider.union(approach.advance(delay).translate(0, offset)).advance(1000).census();
      const made = Object.entries(ash).map(([apgcode, count]) => `${count} ${apgcode}`);
      const result = made.sort().join(', ') || 'nothing';
      counts.set(result, (counts.get(result) ?? 0) + 1);
    }
  }
}

counts.delete('2 xq4_153'); // They missed.
for (const [result, count] of [...counts].sort((a, b) => b[1] - a[1])) console.log(`${count} × ${result}`);
