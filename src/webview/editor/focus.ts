import { effect, signal } from '@preact/signals';
import { panel, type Panel, selection } from './state';

/*
 * The one owner of the keys. They are the grid's, except while something is being filled in or walked
 * through by keyboard. Opening a file takes nothing, so the Explorer keeps them as it does for text.
 */

/** Controls that go on taking keys after they are clicked. */
const KEEPS_KEYS = 'vscode-text-field, vscode-dropdown, input[type=color], .view-menu';

/** Counts the times that a panel was asked for, since asking for an open one gives it the keys again. */
export const panelRequests = signal(0);
let ownCommands = 0;

export function focusGrid(): void {
  document.querySelector<HTMLElement>('canvas.grid')?.focus({ preventScroll: true });
}

export function showPanel(shown: Panel): void {
  panel.value = shown;
  panelRequests.value++;
}

/** Runs a command that was given in this page, where the keys already are as they should be. */
export async function keepingKeys(command: () => Promise<void>): Promise<void> {
  ownCommands++;
  await command().finally(() => ownCommands--);
}

/** One of our commands was given in VS Code, or its prompt has closed. */
export function takeKeys(): void {
  if (ownCommands === 0 || !document.hasFocus()) focusGrid();
}

function comesFrom(event: Event, selector: string): boolean {
  return event.composedPath().some((target) => target instanceof Element && target.matches(selector));
}

/** Such a control takes every plain key itself. */
export function isFromTextInput(event: Event): boolean {
  return comesFrom(event, 'input[type=text], vscode-dropdown');
}

/** Controls are worked with Space, Enter and the arrows, and a panel scrolls with the arrows. */
export function isForControl(event: Event, key: string): boolean {
  if (!/^(Shift\+)?(Space|Enter|Arrow\w+)$/.test(key)) return false;
  return comesFrom(event, `button, input, vscode-checkbox, summary${key === 'Space' ? '' : ', .panel'}`);
}

/** Selected cells come before highlighted words, unless those are a code, which is there to be copied. */
export function isCopyingWords(): boolean {
  const words = getSelection();
  if (!words || words.isCollapsed) return false;
  return !selection.value || Boolean(words.anchorNode?.parentElement?.closest('code'));
}

export function keepFocusOnGrid(): void {
  window.addEventListener('focus', () => document.activeElement === document.body && focusGrid());
  let isByPointer = false;
  const afterClick = (event: MouseEvent): void => {
    // A keyboard user keeps their place.
    if (event.detail === 0) return;
    // A dropdown takes the focus back as it closes.
    if (comesFrom(event, 'vscode-option')) setTimeout(focusGrid);
    else if (!comesFrom(event, KEEPS_KEYS)) focusGrid();
  };
  document.addEventListener('click', afterClick, true);
  document.addEventListener('pointerdown', () => (isByPointer = true), true);
  document.addEventListener('keydown', () => (isByPointer = false), true);
  document.addEventListener('change', (event) => {
    if (isByPointer && comesFrom(event, 'input[type=color]')) focusGrid();
  });
  effect(() => {
    if (selection.value && document.activeElement?.matches('canvas')) getSelection()?.removeAllRanges();
  });
  if (document.hasFocus()) focusGrid();
}
