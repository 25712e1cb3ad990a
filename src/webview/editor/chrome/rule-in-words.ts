import { listed } from '../../../core/base';
import { FAMILY_RULES, NAMED_RULES, type Rule } from '../../../core/rule';

function neighborCounts(mask: number): string {
  const counts = [...'012345678'].filter((count) => mask & (1 << Number(count)));
  return `${listed(counts, 'or')} live ${mask === 0b10 ? 'neighbor' : 'neighbors'}`;
}

/** What a rule's spelling means, for someone who cannot read it yet. */
export function ruleInWords(rule: Rule): string {
  const [name, , about] =
    [...NAMED_RULES, ...FAMILY_RULES].find(([, spelling]) => spelling === rule.name) ?? [];
  const heading = `The rule is ${rule.name}${name && !name.includes(rule.name) ? ` (${name})` : ''}.`;
  if (rule.kind !== 'binary' || !rule.counts)
    return `${heading} ${about ?? 'It decides what becomes of each cell, given its neighbors'}.`;
  const { birth, survival } = rule.counts;
  return [
    heading,
    birth ? `B: a dead cell with ${neighborCounts(birth)} is born.` : 'B: no cell is ever born.',
    survival ? `S: a live cell with ${neighborCounts(survival)} survives.` : 'S: no live cell survives.',
  ].join('\n');
}
