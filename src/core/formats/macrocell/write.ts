import type { Pattern, Universe } from '../../pattern/pattern';
import { formatRuleSpec } from '../../rule/rule-spec';
import { hashComments } from '../comments';
import { joinLines } from '../lines';
import { boardComments } from '../margins';
import { nodeLinesOf } from './node-lines';

export function writeMacrocell(pattern: Pattern): string {
  const generation = generationLine(pattern);
  const head = ['[M2] (Game of Life for VS Code)', ruleLine(pattern), ...(generation ? [generation] : [])];
  return joinLines([
    ...head,
    ...hashComments(pattern.name, [...pattern.comments, ...boardComments(pattern)]),
    ...nodeLinesOf(pattern.cells),
  ]);
}

export function ruleLine(universe: Universe): string {
  return `#R ${formatRuleSpec(universe)}`;
}

export function generationLine({ generation }: Universe): string | null {
  return generation === 0n ? null : `#G ${generation}`;
}
