import { COMMAND_IDS, type CommandId, COMMANDS } from '../../core/contract';
import { isAdvancing } from '../../core/simulation';
import { handleCursorKey } from '../tools/keyboard-cursor';
import { IS_MAC, keyName } from '../tools/modifiers';
import { dispatch } from './commands';
import { isForControl, isFromTextInput } from './focus';
import { isBlocked } from './liveness';
import { expectSave } from './save-watch';
import { status } from './state';

/** These come as clipboard events, which canceling the key would suppress. */
const CLIPBOARD_KEYS = ['Ctrl+C', 'Ctrl+X', 'Ctrl+V'];
const FIELD_COMMANDS: Readonly<Record<string, string | undefined>> = {
  'Ctrl+A': 'selectAll',
  'Ctrl+Z': 'undo',
  'Ctrl+Shift+Z': 'redo',
  'Ctrl+Y': 'redo',
};
const REPEATING: readonly CommandId[] = ['life.next', 'life.previous', 'life.zoomIn', 'life.zoomOut'];

function commandFor(key: string): CommandId | undefined {
  const state = isAdvancing(status.value) ? 'running' : 'stopped';
  const bound = COMMAND_IDS.filter((id) => COMMANDS[id].keys?.includes(key));
  return bound.find((id) => COMMANDS[id].needs === state) ?? bound[0];
}

/** The key after Ctrl+K is the rest of one of VS Code's chords. */
let isInChord = false;

function mayRun(id: CommandId, event: KeyboardEvent): boolean {
  if (event.repeat && !REPEATING.includes(id)) return false;
  return COMMANDS[id].needs !== 'stopped' || status.value?.activity !== 'running';
}

function onKeyDown(event: KeyboardEvent): void {
  if (/^(Control|Shift|Alt|Meta)$/.test(event.key)) return;
  const key = keyName(event);
  const endsChord = isInChord;
  isInChord = key === 'Ctrl+K' && !endsChord;
  if (endsChord) return;
  if (key === 'Ctrl+S') expectSave();
  if (isFromTextInput(event) && key !== 'Escape') {
    const command = FIELD_COMMANDS[key];
    if (!command) return;
    // VS Code would undo the document, not the typing.
    event.stopPropagation();
    // On macOS these keys belong to the menu bar, and a field never acts on them by itself.
    if (IS_MAC) {
      event.preventDefault();
      document.execCommand(command);
    }
    return;
  }
  if (!status.value || isBlocked.value || event.defaultPrevented || CLIPBOARD_KEYS.includes(key)) return;
  if (isForControl(event, key)) return;
  if (!handleCursorKey(key, event.repeat)) {
    const id = commandFor(key);
    if (!id) return;
    if (mayRun(id, event)) void dispatch(id);
  }
  // Canceling is not enough: VS Code acts on any key that reaches the window.
  event.preventDefault();
  event.stopPropagation();
}

/**
 * VS Code opens its menu when Alt goes down and up with nothing between, and it never sees the wheel or the
 * keys that we take. So it hears of Alt going down only when that turns out to have been a plain tap.
 */
function holdBackAlt(): void {
  let tap: KeyboardEvent | null = null;
  const onDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Alt') return void (tap = null);
    event.stopPropagation();
    if (!event.repeat) tap = event;
  };
  document.addEventListener('keydown', onDown, true);
  for (const type of ['wheel', 'pointerdown']) document.addEventListener(type, () => (tap = null), true);
  document.addEventListener('keyup', (event) => {
    if (event.key !== 'Alt') return;
    if (tap) window.dispatchEvent(new KeyboardEvent('keydown', tap));
    else event.preventDefault();
    tap = null;
  });
}

export function listenForKeys(): void {
  holdBackAlt();
  document.addEventListener('keydown', onKeyDown);
  window.addEventListener('blur', () => (isInChord = false));
}
