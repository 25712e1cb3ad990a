import { type ReadonlySignal, signal } from '@preact/signals';
import { parseColor, type Rgb } from '../../core/imaging';

/** The colors that a canvas takes from VS Code's theme. */
export interface Theme {
  readonly background: Rgb;
  readonly foreground: Rgb;
  readonly alive: Rgb;
  readonly focus: Rgb;
  readonly added: Rgb;
  readonly removed: Rgb;
  readonly highlight: Rgb;
  readonly highContrast: boolean;
}

function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const color = (name: string, fallback: string): Rgb =>
    parseColor(style.getPropertyValue(`--vscode-${name}`).trim() || fallback);
  const highContrast = document.body.dataset.vscodeThemeKind?.includes('high-contrast') ?? false;
  const foreground = color('editor-foreground', '#cccccc');
  return {
    background: color('editor-background', '#1f1f1f'),
    foreground,
    alive: highContrast ? foreground : color('textLink-foreground', '#4daafc'),
    focus: color('focusBorder', '#0078d4'),
    added: color('charts-green', '#89d185'),
    removed: color('charts-red', '#f14c4c'),
    highlight: color('charts-yellow', '#cca700'),
    highContrast,
  };
}

/** VS Code changes the theme by rewriting attributes of the page. */
export function followTheme(): ReadonlySignal<Theme> {
  const theme = signal(readTheme());
  const observer = new MutationObserver(() => (theme.value = readTheme()));
  observer.observe(document.documentElement, { attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['data-vscode-theme-kind'] });
  return theme;
}
