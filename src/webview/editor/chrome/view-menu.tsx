import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, IconButton } from '../../controls';
import { useEditor } from '../model';
import { CommandButton } from './command-button';

export function ViewMenu(): JSX.Element {
  const { focus, labels, run, settings, view } = useEditor();
  const [isOpen, setOpen] = useState(false);
  const { showGrid, showNeighborCounts, showHud, showEngine } = settings.current.value;
  const closeOnLeaving = (event: FocusEvent): void => {
    if (!(event.currentTarget as Node).contains(event.relatedTarget as Node | null)) setOpen(false);
  };
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !isOpen) return;
    event.stopPropagation();
    focus.toGrid();
  };
  return (
    <div class="view-menu" data-keeps-keys onFocusOut={closeOnLeaving} onKeyDown={closeOnEscape}>
      <IconButton
        icon="chevron-down"
        label="View"
        expanded={isOpen}
        onClick={(event) => (isOpen && event.detail > 0 ? focus.toGrid() : setOpen(!isOpen))}
      >
        View
      </IconButton>
      {isOpen && (
        <div class="menu" role="group" aria-label="View" tabIndex={-1}>
          <Checkbox
            label="Grid"
            checked={showGrid}
            onChange={(checked) => void settings.save({ showGrid: checked })}
          />
          <Checkbox
            label="Neighbor counts"
            checked={showNeighborCounts}
            onChange={(checked) => void settings.save({ showNeighborCounts: checked })}
          />
          {labels.exist.value && (
            <Checkbox label="Labels" checked={labels.areShown.value} onChange={() => labels.toggle()} />
          )}
          <Checkbox
            label="HUD"
            checked={showHud}
            onChange={(checked) => void settings.save({ showHud: checked })}
          />
          <Checkbox
            label="Engine and speed in HUD"
            checked={showEngine}
            onChange={(checked) => void settings.save({ showEngine: checked })}
          />
          <Checkbox
            label="Auto Fit"
            checked={view.isAutoFit.value}
            onChange={() => void run('life.toggleAutoFit')}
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
