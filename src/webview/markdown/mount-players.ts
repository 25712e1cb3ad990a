import { createFenceView, type FenceView } from './fence-view';

/*
 * After each edit the preview patches the page to match the new HTML, removing whatever a script added and
 * often replacing a fence's element outright. So each view lives in a shadow root, which the patching does not
 * see, and is carried over by its text to whichever element holds that text now.
 */

/** Gives the function that puts a player in each of the elements. */
export function createMounter(): (hosts: readonly HTMLElement[]) => void {
  let mounted: { readonly text: string; readonly view: FenceView }[] = [];
  function redrawAll(): void {
    for (const { view } of mounted) view.redraw();
  }
  window.addEventListener('resize', redrawAll);
  // A new theme arrives as new variables on the root element.
  new MutationObserver(redrawAll).observe(document.documentElement, {
    attributeFilter: ['style'],
  });

  return (hosts) => {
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
  };
}

/**
 * For each fence after an edit, the index of the fence with the same text that it was before, or null.
 * The untouched run at each end is paired first, so that twins on either side of an edit are not swapped.
 */
export function matchFences(before: readonly string[], after: readonly string[]): (number | null)[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const unpaired = new Map<string, number[]>();
  for (let i = head; i < before.length - tail; i++)
    unpaired.set(before[i], [...(unpaired.get(before[i]) ?? []), i]);
  return after.map((text, i) => {
    if (i < head) return i;
    if (i >= after.length - tail) return i + before.length - after.length;
    return unpaired.get(text)?.shift() ?? null;
  });
}
