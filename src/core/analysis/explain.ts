import { countBits, counted } from '../base';
import { CENTER_BIT, type Rule, tableOf } from '../rule';

/** What happens to a cell next, and why. `neighborhood` is an index into `Rule.table`. */
export function explainCell(rule: Rule, neighborhood: number): string {
  const center = neighborhood & CENTER_BIT;
  const count = countBits(neighborhood & ~CENTER_BIT);
  const lives = tableOf(rule)[neighborhood] === 1;
  const neighbors = counted(count, 'neighbor');
  const outcome = center ? (lives ? 'survives' : 'dies') : lives ? 'is born' : 'stays dead';
  const livingCounts = countsGiving(rule, center, 1);
  if (livingCounts.includes(count) && countsGiving(rule, center, 0).includes(count)) {
    return `${neighbors} in this arrangement: ${outcome}`;
  }
  if (!center || lives) return `${neighbors}: ${outcome}`;
  return `${neighbors}: dies${causeOfDeath(count, livingCounts)}`;
}

/** The neighbor counts, in rising order, at which some arrangement gives `next`. */
function countsGiving(rule: Rule, center: number, next: number): number[] {
  const counts = new Set<number>();
  tableOf(rule).forEach((state, neighborhood) => {
    if (state === next && (neighborhood & CENTER_BIT) === center)
      counts.add(countBits(neighborhood ^ center));
  });
  return [...counts].sort((a, b) => a - b);
}

function causeOfDeath(count: number, surviving: readonly number[]): string {
  if (surviving.length === 0) return ', as every live cell does under this rule';
  if (surviving.every((needed) => count < needed)) return ' of underpopulation';
  if (surviving.every((needed) => count > needed)) return ' of overpopulation';
  return `, as survival takes ${surviving.slice(0, -1).join(', ')} or ${surviving.at(-1)}`;
}
