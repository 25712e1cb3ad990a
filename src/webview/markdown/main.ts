import { FENCE_ELEMENT } from '../../core/contract';
import './markdown.css';

/* Every Markdown preview runs this script, so it starts nothing more until a fence is on the page. */

let hasSeenFence = false;
let isScheduled = false;

async function showFences(): Promise<void> {
  if (isScheduled) return;
  hasSeenFence = isScheduled = true;
  const { mountPlayers } = await import('./mount-players');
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
  if (hasSeenFence) void showFences();
});
