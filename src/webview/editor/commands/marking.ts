import { hasMarks, historyOf, unmarkedRule } from '../../../core/rule';
import type { CommandHandlers, Editor } from '../model';

/** A keybinding can give a command where the menus hide it. */
const withMarks =
  (run: (editor: Editor) => unknown) =>
  (editor: Editor): unknown => {
    const rule = editor.palette.rule.value;
    if (rule && hasMarks(rule)) return run(editor);
    return editor.messages.say('This pattern has no marks. Convert to LifeHistory gives it some.');
  };

export const MARK_COMMANDS = {
  'life.convertToHistory': async ({ editing, messages, screen }) => {
    const current = screen.status.value?.world.rule;
    const rule = current && historyOf(current);
    if (!rule) return messages.say(`History cannot be added to ${current?.name}.`);
    if (await editing.submit({ kind: 'rule', rule }))
      messages.say(`Now ${rule.name}: cells leave a trail as it runs`);
  },
  'life.convertToTwoStates': withMarks(
    ({ editing, palette: { rule } }) =>
      rule.value && editing.submit({ kind: 'rule', rule: unmarkedRule(rule.value) }),
  ),
  'life.markSelection': withMarks(({ editing }) =>
    editing.withSelection((area) => editing.submit({ kind: 'mark', area })),
  ),
  'life.clearHistory': withMarks(({ editing, selection }) =>
    editing.submit({ kind: 'clearHistory', area: selection.area.value }),
  ),
} satisfies Partial<CommandHandlers>;
