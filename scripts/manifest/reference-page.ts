import { COMMAND_IDS, COMMANDS } from '../../src/core/contract/commands';
import { SETTING_KEYS, SETTINGS } from '../../src/core/contract/settings';

const code = (text: string): string => `\`${text}\``;
const row = (...cells: string[]): string => `| ${cells.join(' | ')} |`;

export function referencePage(): string {
  const commands = COMMAND_IDS.map((id) => {
    const { title, menu, keys = [] } = COMMANDS[id];
    const submenu = menu === 'transport' || menu === 'fill' ? '' : menu;
    return row(title, code(id), keys.map(code).join(', '), submenu);
  });
  const settings = SETTING_KEYS.map((key) => {
    const { fallback, expects, description } = SETTINGS[key];
    return row(code(`life.${key}`), code(JSON.stringify(fallback)), expects, description);
  });
  return `# Commands and settings

<!-- Written by \`npm run manifest\` from the tables in src/core/contract. -->

## Commands

Commands are in the Command Palette under **Life**, and in the grid's context menu. Keys work while the grid
has the focus. Ctrl means Cmd on macOS.

${[row('Command', 'Id', 'Keys', 'Submenu'), row('-', '-', '-', '-'), ...commands].join('\n')}

## Settings

Commands write to the workspace's settings, or to the user's where no folder is open. A change to
\`settings.json\` takes effect at once, and a bad value gives way to its default, with one notice.
**Reset Settings** returns to the defaults. **Save Settings** notes the current values, and **Reload Settings**
returns to them, or else to those that the window opened with.

${[row('Setting', 'Default', 'Values', 'Meaning'), row('-', '-', '-', '-'), ...settings].join('\n')}
`;
}
