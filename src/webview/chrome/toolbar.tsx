import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { COLOR_MODE_LABELS } from '../../core/contract';
import { isAdvancing } from '../../core/simulation';
import { Dropdown } from '../controls/toolkit';
import { saveSettings, settings } from '../editor/settings';
import { isExplaining, panel, status, tool } from '../editor/state';
import { CommandButton } from './command-button';
import { SpeedSlider } from './speed-slider';
import { ViewMenu } from './view-menu';

const TOOLS = ['pencil', 'eraser', 'line', 'rectangle', 'select', 'pan'] as const;
const moving = computed(() => isAdvancing(status.value));

export function Toolbar(): JSX.Element {
  const isRunning = moving.value;
  return (
    <div class="toolbar">
      <div role="group" aria-label="Transport">
        <CommandButton id="life.reset" disabled={isRunning} />
        <CommandButton id="life.previous" disabled={isRunning} />
        <span class="primary">
          <CommandButton id={isRunning ? 'life.pause' : 'life.start'} />
        </span>
        <CommandButton id="life.next" disabled={isRunning} />
        <SpeedSlider />
      </div>
      <div role="group" aria-label="Tools">
        {TOOLS.map((name) => (
          <CommandButton key={name} id={`life.${name}Tool`} pressed={tool.value === name} />
        ))}
        <CommandButton id="life.insertPattern" />
      </div>
      <div role="group" aria-label="Analysis">
        <CommandButton id="life.toggleStatistics" pressed={panel.value === 'statistics'} />
        <CommandButton id="life.identify" />
        <CommandButton id="life.census" />
        <CommandButton id="life.toggleExplain" pressed={isExplaining.value} />
        <CommandButton id="life.exportImage" />
      </div>
      <div role="group" aria-label="Display" class="last">
        <Dropdown
          label="Color mode"
          value={settings.value.colorMode}
          options={COLOR_MODE_LABELS}
          onChange={(colorMode) => void saveSettings({ colorMode })}
        />
        <CommandButton id="life.fit" />
        <ViewMenu />
        <CommandButton id="life.showKeys" />
      </div>
    </div>
  );
}
