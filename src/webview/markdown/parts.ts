/* Elements for a shadow root. Each is named by a `part`, through which markdown.css styles it. */

export function part<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.setAttribute('part', name);
  element.append(...children);
  return element;
}

const ICON_PATHS = {
  Play: 'M4.5 2.5v11l8.5-5.5z',
  Pause: 'M5.5 2.5v11M10.5 2.5v11',
  Step: 'M3.5 3v10l7-5zM12.5 2.5v11',
  Labels: 'M2.5 2.5h5l6 6-5 5-6-6zM5.5 5.5h.01',
  Reset: 'M2.5 2v3.5H6M2.9 5.5A5.5 5.5 0 1 1 2.6 9',
};

export type Action = keyof typeof ICON_PATHS;

export function actionButton(action: Action, run: () => void): HTMLButtonElement {
  const button = part('button', 'button');
  button.type = 'button';
  button.addEventListener('click', run);
  showAction(button, action);
  return button;
}

export function showAction(button: HTMLButtonElement, action: Action): void {
  if (button.title === action) return;
  button.title = button.ariaLabel = action;
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  svg.setAttribute('part', 'icon');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.ariaHidden = 'true';
  path.setAttribute('d', ICON_PATHS[action]);
  svg.append(path);
  button.replaceChildren(svg);
}
