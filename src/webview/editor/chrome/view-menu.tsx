import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, IconButton } from '../../controls';
import { useEditor } from '../model';
import { CommandButton } from './command-button';

type Switch = 'showGrid' | 'showNeighborCounts' | 'showHud' | 'showEngine';

function SettingCheckbox({ label, setting }: { label: string; setting: Switch }): JSX.Element {
  const { settings } = useEditor();
  return (
    <Checkbox
      label={label}
      checked={settings.current.value[setting]}
      onChange={(checked) => void settings.save({ [setting]: checked })}
    />
  );
}

export function ViewMenu(): JSX.Element {
  const { focus, labels, run, view } = useEditor();
  const [isOpen, setOpen] = useState(false);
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
          <SettingCheckbox label="Grid" setting="showGrid" />
          <SettingCheckbox label="Neighbor counts" setting="showNeighborCounts" />
          {labels.exist.value && (
            <Checkbox label="Labels" checked={labels.areShown.value} onChange={() => labels.toggle()} />
          )}
          <SettingCheckbox label="HUD" setting="showHud" />
          <SettingCheckbox label="Engine and speed in HUD" setting="showEngine" />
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
