/** Plays patterns in the Markdown preview. Every preview runs this, so it starts nothing more until it sees a fence. */
import { FENCE_ELEMENT } from '../../core/contract';
import './markdown.css';

let mountPlayers: ((hosts: readonly HTMLElement[]) => void) | undefined;
let isScheduled = false;

async function showFences(): Promise<void> {
  if (isScheduled) return;
  isScheduled = true;
  const { createMounter } = await import('./mount-players');
  mountPlayers ??= createMounter();
  isScheduled = false;
  mountPlayers([...document.querySelectorAll<HTMLElement>(FENCE_ELEMENT)]);
}

// The preview's content may arrive before or after this script: a custom element hears of it either way.
customElements.define(
  FENCE_ELEMENT,
  class extends HTMLElement {
    connectedCallback(): void {
      void showFences();
    }
  },
);

window.addEventListener('vscode.markdown.updateContent', () => {
  if (mountPlayers) void showFences();
});
