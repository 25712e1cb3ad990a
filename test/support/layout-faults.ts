import type { Frame } from 'playwright-core';

/** Runs in the page. Lists what a user could not see whole, or could not read, inside the `scope` elements. */
function findFaults(scope: string): string[] {
  const MIN_CONTRAST = 3;
  const CONTROLS = 'vscode-button, vscode-dropdown, vscode-checkbox, vscode-text-field, input, .card, .menu';
  const faults: string[] = [];
  const paint = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  // Through slots and out of shadow roots, as the page is drawn.
  const lineage = (element): HTMLElement[] =>
    element
      ? [element, ...lineage(element.assignedSlot ?? element.parentElement ?? element.parentNode.host)]
      : [];
  const behindThePage = getComputedStyle(document.body).getPropertyValue('--vscode-editor-background');
  const luminance = (layers: string[]): number => {
    for (const color of [behindThePage, ...layers]) {
      paint.fillStyle = color;
      paint.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...paint.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const isCut = (box: DOMRect, inside: HTMLElement[]): boolean => {
    let canScroll = false;
    const leaves = ({ left, right, top, bottom }) =>
      box.left < left - 1 ||
      box.right > right + 1 ||
      (!canScroll && (box.top < top - 2 || box.bottom > bottom + 2));
    for (const element of inside) {
      const { overflowX, overflowY, position } = getComputedStyle(element);
      // What scrolls can be reached, but a dropdown's list has to be in view as it opens.
      canScroll ||= overflowY === 'auto' && inside[0].localName !== 'vscode-option';
      if (overflowX !== 'visible' && leaves(element.getBoundingClientRect())) return true;
      if (position === 'fixed') break;
    }
    return leaves({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  };
  const isCovered = (element: Element): boolean => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };

  for (const element of document.querySelectorAll(`:is(${scope}), :is(${scope}) *`)) {
    if (!element.checkVisibility() || element.closest('.unseen, [data-shed]')) continue;
    const inside = lineage(element);
    const name = element.ariaLabel ?? element.textContent.slice(0, 40);
    if (element.matches(CONTROLS) && isCut(element.getBoundingClientRect(), inside))
      faults.push(`${name} is cut off`);
    if (element.matches('vscode-option, .menu vscode-checkbox') && isCovered(element))
      faults.push(`${name} is covered`);
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      const range = new Range();
      range.selectNode(node);
      if (isCut(range.getBoundingClientRect(), inside)) faults.push(`"${node.data}" is cut off`);
      const styles = lineage(node.assignedSlot ?? element).map((each) => getComputedStyle(each));
      const behind = styles.map((style) => style.backgroundColor).reverse();
      const ratio = luminance([...behind, styles[0].color]) / luminance(behind);
      if (Math.max(ratio, 1 / ratio) < MIN_CONTRAST) faults.push(`"${node.data}" is unreadable`);
    }
  }
  return faults;
}

/** What is cut off, covered or too faint to read. */
export function layoutFaults(frame: Frame, scope = 'main'): Promise<string[]> {
  // The loader wraps named functions in `__name`, which the page lacks.
  return frame.evaluate(`((__name) => (${findFaults})(${JSON.stringify(scope)}))((named) => named)`);
}

/** Gives a webview that width, whatever room its editor has. */
export async function setPageWidth(frame: Frame, width: number): Promise<void> {
  const view = await frame.parentFrame().frameElement();
  await view.evaluate((element: HTMLElement, wanted) => (element.style.width = `${wanted}px`), width);
  await frame.waitForFunction((wanted) => innerWidth === wanted, width);
}
