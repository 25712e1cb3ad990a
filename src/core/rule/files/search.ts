import { quoteRule, unrunnableRule } from '../families';
import { parseRule, type RuleLookup } from '../parse-rule';
import type { Rule } from '../rule';
import { compileRuleFile, ruleFileLookup } from './rule-file';

export const builtInRules = ruleFileLookup();

export const ruleFileName = (name: string): string => `${name}.rule`;

/** The rule of a file that a pattern asked for. If the file has a fault, a rule that says so: the pattern has none. */
export function ruleOfFile(name: string, source: string, label: string): Rule {
  const compiled = compileRuleFile(source, name);
  return compiled.ok
    ? compiled.rule
    : faultyRule(name, `${label}, line ${compiled.line}: ${compiled.message}`);
}

export function faultyRule(name: string, fault: string): Rule {
  return unrunnableRule(name, 'faulty', `Rule ${quoteRule(name)} cannot be run. ${fault}`);
}

/** Falls back on the built-in rules. Of a missing file it says where `find` looks: `places` are such as "beside the file". */
export function ruleSearch(find: (name: string) => Rule | undefined, places: readonly string[]): RuleLookup {
  return (name) => {
    const found = find(name);
    const result = found ? { ok: true as const, rule: found } : parseRule(name, builtInRules);
    if (!result.ok || result.rule.kind !== 'unrunnable' || result.rule.cause !== 'missing') return result;
    const where = new Intl.ListFormat('en', { type: 'disjunction' }).format([
      'after the pattern\'s "!"',
      ...places,
    ]);
    return {
      ok: true,
      rule: { ...result.rule, message: result.rule.message.replace(/\.$/, () => ` ${where}.`) },
    };
  };
}
