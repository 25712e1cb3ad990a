// Run by `npm run manifest`, this brings package.json and the reference page into step with the tables.
import { readFileSync, writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import {
  type Command,
  COMMAND_IDS,
  type CommandId,
  COMMANDS,
  CONTEXT,
  MENU_HAS_SELECTION,
  OPTIONAL_VIEW_TYPE,
  SUBMENUS,
  VIEW_TYPE,
} from '../../src/core/contract/commands';
import { SETTING_KEYS, SETTINGS } from '../../src/core/contract/settings';
import { OWN_EXTENSIONS, SHARED_EXTENSIONS } from '../../src/core/formats/codecs';
import { referencePage } from './reference-page';
import { TEXT_ACTIVATION_EVENTS, TEXT_COMMANDS, TEXT_CONTRIBUTIONS, TEXT_MENUS } from './text-contributions';
import { WALKTHROUGH } from './walkthrough';

const ON_GRID = `webviewId =~ /^life\\.editor/ && webviewSection == 'grid'`;
const GRID_IS_ACTIVE = 'activeCustomEditorId =~ /^life\\.editor/';
const ENABLED = { running: CONTEXT.running, stopped: `!${CONTEXT.running}` };
/** These lead the context menu while there is a selection. The Edit submenu always has them, and the rest. */
const SELECTION_COMMANDS: readonly CommandId[] = [
  'life.cut',
  'life.copy',
  'life.deleteSelection',
  'life.rotateClockwise',
  'life.flipHorizontal',
  'life.cropToSelection',
  'life.tileSelection',
];

type Json = Readonly<Record<string, unknown>>;

const submenuId = (label: string): string => `life.menu.${label.toLowerCase()}`;
const idsWhere = (test: (command: Command) => boolean): CommandId[] =>
  COMMAND_IDS.filter((id) => test(COMMANDS[id]));

/** Adds what the command asks of the rule. */
function withRuleCondition(id: CommandId, when: string | undefined): string | undefined {
  const { rules } = COMMANDS[id];
  return rules ? [when, `${CONTEXT.rule} =~ /${rules}/`].filter(Boolean).join(' && ') : when;
}

function paletteCondition(id: CommandId): string | undefined {
  if (id === 'life.openAsGrid') return `${CONTEXT.text} && !(${GRID_IS_ACTIVE})`;
  const { scope } = COMMANDS[id];
  if (scope === 'anywhere') return undefined;
  return scope === 'text' ? `${GRID_IS_ACTIVE} || ${CONTEXT.text}` : withRuleCondition(id, GRID_IS_ACTIVE);
}

function titleButtons(): Json[] {
  const buttons = idsWhere((command) => command.titleButton === true).map((command, index) => {
    const sharesPlace = command === 'life.start' || command === 'life.pause';
    const state = command === 'life.start' ? ENABLED.stopped : ENABLED.running;
    return {
      command,
      when: sharesPlace ? `${GRID_IS_ACTIVE} && ${state}` : GRID_IS_ACTIVE,
      group: `navigation@${sharesPlace ? 1 : index}`,
    };
  });
  const when = `${CONTEXT.text} && activeEditor == 'workbench.editors.files.textFileEditor'`;
  return [...buttons, { command: 'life.openAsGrid', when, group: 'navigation' }];
}

function menus(): Json {
  const items = (menu: Command['menu'], group: string, when?: string): Json[] =>
    idsWhere((command) => command.menu === menu)
      .filter((id) => id !== 'life.openAsGrid')
      .map((command, index) => ({
        command,
        when: withRuleCondition(command, when),
        group: `${group}@${index + 1}`,
      }));
  return {
    ...TEXT_MENUS,
    commandPalette: [
      ...COMMAND_IDS.map((command) => ({ command, when: paletteCondition(command) })).filter(
        ({ when }) => when,
      ),
      ...TEXT_COMMANDS.map(({ command }) => ({ command, when: 'false' })),
    ],
    'editor/title': titleButtons(),
    'explorer/context': [
      { command: 'life.browsePatterns', when: 'explorerResourceIsFolder', group: '4_search@20' },
    ],
    'file/newFile': [{ command: 'life.newPattern', group: 'file' }],
    'webview/context': [
      ...SELECTION_COMMANDS.map((command, index) => ({
        command,
        when: `${ON_GRID} && ${MENU_HAS_SELECTION}`,
        group: `0_selection@${index + 1}`,
      })),
      ...items('transport', '1_transport', ON_GRID),
      ...items('fill', '2_fill', ON_GRID),
      ...SUBMENUS.map((label, i) => ({ submenu: submenuId(label), when: ON_GRID, group: `3_more@${i + 1}` })),
    ],
    ...Object.fromEntries(SUBMENUS.map((label) => [submenuId(label), items(label, 'all')])),
  };
}

/** The page handles its own keys. This one also works from outside it, as after a click in the Explorer. */
function keybindings(): Json[] {
  const when = `${GRID_IS_ACTIVE} && !inQuickOpen && !terminalFocus`;
  // Start is disabled during a run, and the key would fall through to Open Recent.
  return ['noop', 'life.start'].map((command) => ({ command, key: 'ctrl+r', mac: 'cmd+r', when }));
}

function commandEntry(command: CommandId): Json {
  const { title, icon, needs } = COMMANDS[command];
  return {
    command,
    title,
    category: 'Life',
    icon: icon && `$(${icon})`,
    enablement: needs && ENABLED[needs],
  };
}

function editorEntry(viewType: string, priority: string, extensions: string[]): Json {
  const selector = extensions.map((extension) => ({ filenamePattern: `*.${extension}` }));
  return { viewType, displayName: 'Game of Life', priority, selector };
}

/** The parts of package.json that come from the tables. */
export function manifestParts(): Json {
  const properties = SETTING_KEYS.map((key, order) => {
    const { schema, fallback, description } = SETTINGS[key];
    const json = { ...toJsonSchema(schema), $schema: undefined };
    return [`life.${key}`, { ...json, default: fallback, markdownDescription: description, order }];
  });
  return {
    // At startup the extension only notes the settings and revives editors that a restart cut off.
    activationEvents: ['onStartupFinished', ...TEXT_ACTIVATION_EVENTS],
    contributes: {
      customEditors: [
        editorEntry(VIEW_TYPE, 'default', OWN_EXTENSIONS),
        editorEntry(OPTIONAL_VIEW_TYPE, 'option', SHARED_EXTENSIONS.toSorted()),
      ],
      commands: [...COMMAND_IDS.map(commandEntry), ...TEXT_COMMANDS],
      keybindings: keybindings(),
      submenus: SUBMENUS.map((label) => ({ id: submenuId(label), label })),
      menus: menus(),
      configuration: { title: 'Game of Life', properties: Object.fromEntries(properties) },
      walkthroughs: [WALKTHROUGH],
      ...TEXT_CONTRIBUTIONS,
    },
  };
}

async function writeFormatted(filepath: string, text: string): Promise<void> {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

if (require.main === module) {
  const manifest = { ...JSON.parse(readFileSync('package.json', 'utf8')), ...manifestParts() };
  void writeFormatted('package.json', JSON.stringify(manifest));
  void writeFormatted('docs/reference.md', referencePage());
}
