// npx tsx scripts/check-soups.ts [SEED]: holds 100,000 soups of Life to the published figures.
import { searchSoups } from '../src/core/analysis/soups/search';
import { objectCountOf } from '../src/core/analysis/soups/tally';
import { finishJob } from '../src/core/base/job';
import { LIFE } from '../src/core/rule/parse-rule';

const SOUPS = 100_000;
const TOLERANCE = 0.02;

const seed = process.argv.at(2) ?? 'check_';
const tally = finishJob(searchSoups({ seed, rule: LIFE, symmetry: 'C1' }, 0, SOUPS));
const countOf = (apgcode: string): number => tally.objects[apgcode].count;

// The first is Catagolue's. The others are from a published census of 20×20 soups.
const figures = [
  ['objects a soup', 21.85, objectCountOf(tally) / tally.soups],
  ['blinkers a block', 0.927, countOf('xp2_7') / countOf('xs4_33')],
  ['beehives a block', 0.532, countOf('xs6_696') / countOf('xs4_33')],
] as const;

for (const [what, published, found] of figures) {
  const error = found / published - 1;
  const agrees = Math.abs(error) <= TOLERANCE;
  const difference = `${(100 * error).toFixed(2)}%`;
  console.log(`${agrees ? 'ok' : 'FAILED'}: ${found.toFixed(3)} ${what}, ${difference} from ${published}`);
  if (!agrees) process.exitCode = 1;
}
console.log(
  `${Object.keys(tally.objects).length} kinds of object; ${tally.unsettledCount} soups did not settle.`,
);
