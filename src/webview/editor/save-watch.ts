import { host } from './host';

/* The host does the saving. This only notices a Ctrl+S that never reached it. */

const PATIENCE_MS = 600;
let timer: ReturnType<typeof setTimeout> | undefined;

export function expectSave(): void {
  clearTimeout(timer);
  timer = setTimeout(() => void host.saveKeyWentUnanswered(), PATIENCE_MS);
}

export function noteSave(): void {
  clearTimeout(timer);
}
