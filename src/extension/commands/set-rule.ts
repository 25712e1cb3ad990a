import * as vscode from 'vscode';
import { counted, type Rect, type Refusal } from '../../core/base';
import { describeLostStates, type Edit } from '../../core/pattern';
import {
  builtInRules,
  FAMILY_RULES,
  formatRuleSpec,
  NAMED_RULES,
  resolveRuleSpec,
  type Rule,
  ruleFromCounts,
} from '../../core/rule';
import { ask } from '../notices';
import { confirmCut } from './board-commands';
import type { GridContext } from './command-context';
import type { Choice } from './prompts';

interface CountItem extends vscode.QuickPickItem {
  readonly key: 'birth' | 'survival';
  readonly bit: number;
}

const TICK = 'tick';
type Answer = Pick<Edit & { kind: 'rule' }, 'rule' | 'grid'> | typeof TICK;

/** A Golly grid suffix also sets the boundary and the size, keeping the board's corner. */
function readRule(
  text: string,
  board: Rect,
  label?: string,
  detail?: string,
): { ok: true; choice: Choice<Answer> } | Refusal {
  const parsed = resolveRuleSpec(text.trim(), builtInRules);
  if (!parsed.ok) return parsed;
  const { rule } = parsed;
  if (rule.kind === 'unrunnable') return { ok: false, message: rule.message };
  const { width = 0, height = 0 } = parsed.grid?.board ?? {};
  const sized = { ...board, width: width || board.width, height: height || board.height };
  const grid = parsed.grid ? { boundary: parsed.grid.boundary, board: sized } : undefined;
  const spelling = grid ? formatRuleSpec({ rule, ...grid }) : rule.name;
  return {
    ok: true,
    choice: { value: { rule, grid }, label: label ?? spelling, description: label && spelling, detail },
  };
}

async function tickCounts(current: Rule): Promise<Rule | undefined> {
  const counts = current.kind === 'binary' ? current.counts : null;
  const group = (key: 'birth' | 'survival', title: string, verb: string): CountItem[] => [
    { label: title, kind: vscode.QuickPickItemKind.Separator, key, bit: 0 },
    ...Array.from({ length: 9 }, (_, count) => {
      const picked = ((counts?.[key] ?? 0) & (1 << count)) !== 0;
      return {
        label: `${verb} with ${counted(count, 'neighbor')}`,
        picked,
        key,
        bit: 1 << count,
      };
    }),
  ];
  const ticked = await vscode.window.showQuickPick(
    [...group('birth', 'A dead cell', 'Born'), ...group('survival', 'A live cell', 'Survives')],
    { title: 'Set Rule', canPickMany: true, ignoreFocusOut: true },
  );
  const mask = (key: string): number =>
    (ticked ?? []).reduce((bits, item) => (item.key === key ? bits | item.bit : bits), 0);
  return ticked && ruleFromCounts({ birth: mask('birth'), survival: mask('survival') });
}

async function confirmLoss({ grid, status }: GridContext, rule: Rule): Promise<boolean> {
  const shown = status.world.rule.states > 2 ? await grid.view.snapshot() : null;
  const loss = shown && describeLostStates(shown, rule);
  return (
    !loss || (await ask(loss, 'They will be dropped. Undo brings them back.', 'Change Rule')) !== undefined
  );
}

export async function setRule(command: GridContext): Promise<void> {
  const { rule: current, board } = command.status.world;
  const named = [...NAMED_RULES, ...FAMILY_RULES].flatMap(([label, text, detail]) => {
    const read = readRule(text, board, label, detail);
    return read.ok ? [read.choice] : [];
  });
  const answer = await command.prompts.choiceOrText<Answer>(
    {
      title: `Set Rule (now ${current.name})`,
      placeholder: 'Pick a rule, or type one such as B36/S23 or B3/S23:K30*,20',
    },
    [{ value: TICK, label: 'Tick birth and survival counts…' }, ...named],
    (text) => readRule(text, board),
  );
  const ticked = answer === TICK ? await tickCounts(current) : undefined;
  const change = answer === TICK ? ticked && { rule: ticked, grid: undefined } : answer;
  if (!change || !(await confirmLoss(command, change.rule))) return;
  if (!change.grid || (await confirmCut(command, { ...change, ...change.grid })))
    await command.grid.view.edit({ kind: 'rule', ...change });
}
