import type { JSX } from 'preact';
import { COMMANDS } from '../../../core/contract';
import { keysForPlatform } from '../../shared';
import { type Panel, useEditor } from '../model';
import { ValueList } from './parts';

const CURSOR_KEYS = {
  'Move the cursor': 'Arrows',
  'Move it by ten': 'Ctrl+Arrows',
  'Toggle, draw or place': 'X',
  Select: 'Shift+Arrows',
  'Move the selection': 'Alt+Arrows',
  'Undo, save': 'Ctrl+Z, Ctrl+S',
  'Every command': 'Shift+F10',
};

const STATE_KEYS = { 'Choose a state': '0 to 9', 'Pick one from the grid': 'Alt+click' };

function Keys({ title, keys }: { title: string; keys: Readonly<Record<string, string>> }): JSX.Element {
  const rows = Object.entries(keys).map(
    ([action, key]) => [action, <kbd key={key}>{keysForPlatform(key)}</kbd>] as const,
  );
  return (
    <>
      <h3>{title}</h3>
      <ValueList values={Object.fromEntries(rows)} />
    </>
  );
}

function KeysPanel(): JSX.Element {
  const { palette, settings } = useEditor();
  const [zoom, density] = settings.current.value.ctrlWheel === 'zoom' ? ['Ctrl', 'Alt'] : ['Alt', 'Ctrl'];
  const mouse = {
    'Toggle, paint': 'Click, drag',
    'Erase 5×5': 'Right drag',
    Select: 'Ctrl+drag',
    Pan: 'Wheel, middle drag',
    Zoom: `${zoom}+wheel, pinch`,
    Density: `${density}+wheel`,
    'Place and keep pasting': 'Shift+click',
  };
  const commands = Object.values(COMMANDS).flatMap(({ title, keys, rules }) =>
    keys && (!rules || palette.rule.value) ? [[title, keys[0]] as const] : [],
  );
  return (
    <>
      <Keys title="Cell cursor" keys={CURSOR_KEYS} />
      {palette.rule.value && <Keys title="States" keys={STATE_KEYS} />}
      <Keys title="Commands" keys={Object.fromEntries(commands)} />
      <Keys title="Mouse" keys={mouse} />
    </>
  );
}

export const KEYS_PANEL: Panel = {
  name: 'keys',
  title: 'Keyboard Help',
  Content: KeysPanel,
  focus: '.content',
};
