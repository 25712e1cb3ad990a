import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../controls/toolkit';
import { focusGrid, panelRequests } from '../editor/focus';
import { highlight, panel, type Panel } from '../editor/state';
import { CensusPanel } from './census-panel';
import { ColorsPanel } from './colors-panel';
import { ExportPanel } from './export-panel';
import { IdentityPanel } from './identity-panel';
import { KeysPanel } from './keys-panel';
import { LibraryPanel } from './library-panel';
import { StatisticsPanel } from './statistics-panel';
import './panels.css';

interface PanelKind {
  readonly title: string;
  readonly Content: () => JSX.Element | null;
  /** The control that gets the focus, in a panel that is opened to be filled in. */
  readonly focus?: string;
}

const PANELS: Readonly<Record<Panel, PanelKind>> = {
  statistics: { title: 'Statistics', Content: StatisticsPanel },
  identity: { title: 'Identify', Content: IdentityPanel },
  census: { title: 'Census', Content: CensusPanel },
  library: { title: 'Insert Pattern', Content: LibraryPanel, focus: 'vscode-text-field' },
  colors: { title: 'Colors', Content: ColorsPanel, focus: 'input' },
  export: { title: 'Export', Content: ExportPanel, focus: 'vscode-dropdown' },
  keys: { title: 'Keyboard Help', Content: KeysPanel, focus: '.content' },
};

function close(): void {
  panel.value = highlight.value = null;
  focusGrid();
}

export function SidePanel(): JSX.Element | null {
  const element = useRef<HTMLElement>(null);
  const kind = panel.value && PANELS[panel.value];
  // Before the next key can arrive, or it would act on the grid.
  useLayoutEffect(() => {
    const first = kind?.focus ? element.current?.querySelector<HTMLElement>(kind.focus) : null;
    first?.focus();
    // What is typed next replaces what was typed last time.
    first?.shadowRoot?.querySelector('input')?.select();
    if (document.hasFocus() && document.activeElement === document.body) focusGrid();
  }, [kind, panelRequests.value]);
  if (!kind) return null;
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.stopPropagation();
    close();
  };
  return (
    <section ref={element} class={`panel ${panel.value}`} aria-label={kind.title} onKeyDown={closeOnEscape}>
      <header>
        <h2>{kind.title}</h2>
        <IconButton icon="close" label={`Close ${kind.title}`} onClick={close} />
      </header>
      <div key={panel.value} class="content" tabIndex={0}>
        <kind.Content />
      </div>
    </section>
  );
}
