import type { JSX } from 'preact';
import { COMMANDS } from '../../core/contract';
import { settings } from '../editor/settings';
import { keysForPlatform } from '../tools/modifiers';
import { Facts } from './facts';

const CURSOR_KEYS = {
  'Move the cursor': 'Arrows',
  'Move it by ten': 'Ctrl+Arrows',
  'Toggle, draw or place': 'X',
  Select: 'Shift+Arrows',
  'Move the selection': 'Alt+Arrows',
  'Undo, save': 'Ctrl+Z, Ctrl+S',
  'Every command': 'Shift+F10',
};

function Keys({ title, keys }: { title: string; keys: Readonly<Record<string, string>> }): JSX.Element {
  const facts = Object.entries(keys).map(
    ([action, key]) => [action, <kbd key={key}>{keysForPlatform(key)}</kbd>] as const,
  );
  return (
    <>
      <h3>{title}</h3>
      <Facts facts={Object.fromEntries(facts)} />
    </>
  );
}

export function KeysPanel(): JSX.Element {
  const [zoom, density] = settings.value.ctrlWheel === 'zoom' ? ['Ctrl', 'Alt'] : ['Alt', 'Ctrl'];
  const mouse = {
    'Toggle, paint': 'Click, drag',
    'Erase 5×5': 'Right drag',
    Select: 'Ctrl+drag',
    Pan: 'Wheel, middle drag',
    Zoom: `${zoom}+wheel, pinch`,
    Density: `${density}+wheel`,
    'Place and keep pasting': 'Shift+click',
  };
  const commands = Object.values(COMMANDS).flatMap(({ title, keys }) =>
    keys ? [[title, keys[0]] as const] : [],
  );
  return (
    <>
      <Keys title="Cell cursor" keys={CURSOR_KEYS} />
      <Keys title="Commands" keys={Object.fromEntries(commands)} />
      <Keys title="Mouse" keys={mouse} />
    </>
  );
}
