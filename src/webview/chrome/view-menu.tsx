import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, IconButton } from '../controls/toolkit';
import { dispatch } from '../editor/commands';
import { focusGrid } from '../editor/focus';
import { saveSettings, settings } from '../editor/settings';
import { isAutoFit } from '../editor/view';
import { CommandButton } from './command-button';

export function ViewMenu(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { showGrid, showNeighborCounts, showHud, showEngine } = settings.value;
  const closeOnLeaving = (event: FocusEvent): void => {
    if (!(event.currentTarget as Node).contains(event.relatedTarget as Node | null)) setOpen(false);
  };
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isOpen) return;
    event.stopPropagation();
    focusGrid();
  };
  return (
    <div class="view-menu" onFocusOut={closeOnLeaving} onKeyDown={closeOnEscape}>
      <IconButton
        icon="chevron-down"
        label="View"
        expanded={isOpen}
        onClick={(event) => (isOpen && event.detail > 0 ? focusGrid() : setOpen(!isOpen))}
      >
        View
      </IconButton>
      {isOpen && (
        <div class="menu" role="group" aria-label="View" tabIndex={-1}>
          <Checkbox
            label="Grid"
            checked={showGrid}
            onChange={(checked) => void saveSettings({ showGrid: checked })}
          />
          <Checkbox
            label="Neighbor counts"
            checked={showNeighborCounts}
            onChange={(checked) => void saveSettings({ showNeighborCounts: checked })}
          />
          <Checkbox
            label="HUD"
            checked={showHud}
            onChange={(checked) => void saveSettings({ showHud: checked })}
          />
          <Checkbox
            label="Engine and speed in HUD"
            checked={showEngine}
            onChange={(checked) => void saveSettings({ showEngine: checked })}
          />
          <Checkbox
            label="Auto Fit"
            checked={isAutoFit.value}
            onChange={() => void dispatch('life.toggleAutoFit')}
          />
          <div class="row">
            <CommandButton id="life.zoomOut" />
            <CommandButton id="life.zoomIn" />
            <CommandButton id="life.setColors" />
          </div>
        </div>
      )}
    </div>
  );
}
