import { createFenceView, type FenceView } from './fence-view';
import { matchFences } from './match-fences';

/*
 * After each edit the preview patches the page to match the new HTML, removing whatever a script added and
 * often replacing a fence's element outright. So each view lives in a shadow root, which the patching does not
 * see, and is carried over by its text to whichever element holds that text now.
 */

let mounted: { readonly text: string; readonly view: FenceView }[] = [];

export function mountPlayers(hosts: readonly HTMLElement[]): void {
  const texts = hosts.map((host) => host.textContent ?? '');
  const earlier = matchFences(
    mounted.map(({ text }) => text),
    texts,
  );
  const next = earlier.map((index, i) =>
    index === null ? { text: texts[i], view: createFenceView(texts[i]) } : mounted[index],
  );
  const kept = new Set(next);
  for (const fence of mounted) if (!kept.has(fence)) fence.view.dispose();
  mounted = next;
  hosts.forEach((host, i) => {
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    if (root.firstChild !== next[i].view.element) root.replaceChildren(next[i].view.element);
  });
}

function redrawAll(): void {
  for (const { view } of mounted) view.redraw();
}

window.addEventListener('resize', redrawAll);
// A new theme arrives as new variables on the root element.
new MutationObserver(redrawAll).observe(document.documentElement, {
  attributeFilter: ['style'],
});
