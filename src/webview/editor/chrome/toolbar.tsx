import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { COLOR_MODE_LABELS, type Settings } from '../../../core/contract';
import { isAdvancing } from '../../../core/simulation';
import { Dropdown } from '../../controls';
import { useEditor } from '../model';
import { ABOUT_PANEL, STATISTICS_PANEL } from '../panels';
import { TOOL_NAMES } from '../tools';
import { CommandButton } from './command-button';
import { ViewMenu } from './view-menu';

export function Toolbar(): JSX.Element {
  const { cursor, labels, panels, screen, script, settings, tools } = useEditor();
  const isRunning = useComputed(() => isAdvancing(screen.status.value)).value;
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
        {TOOL_NAMES.filter(
          (name) =>
            name !== 'picker' && (name !== 'label' || labels.exist.value || tools.current.value === name),
        ).map((name) => (
          <CommandButton key={name} id={`life.${name}Tool`} pressed={tools.current.value === name} />
        ))}
        <CommandButton id="life.insertPattern" />
      </div>
      <div role="group" aria-label="Analysis">
        <CommandButton id="life.toggleStatistics" pressed={panels.open.value === STATISTICS_PANEL} />
        <CommandButton id="life.identify" />
        <CommandButton id="life.census" />
        <CommandButton id="life.toggleExplain" pressed={cursor.isExplaining.value} />
        <CommandButton id="life.exportImage" />
        {/* It turns up once the file is read, and here it pushes nothing aside. */}
        {script.hasSomethingToTell.value && (
          <CommandButton id="life.about" pressed={panels.open.value === ABOUT_PANEL} />
        )}
      </div>
      <div role="group" aria-label="Display" class="last">
        <Dropdown
          label="Color mode"
          value={settings.current.value.colorMode}
          options={COLOR_MODE_LABELS}
          onChange={(colorMode) => void settings.save({ colorMode })}
        />
        <CommandButton id="life.fit" />
        <ViewMenu />
        <CommandButton id="life.showKeys" />
      </div>
    </div>
  );
}

/** The slider's stops in milliseconds. One more, at the end, is full speed. */
const INTERVALS = [1500, 1000, 550, 350, 200, 100, 50, 33, 16, 5];

function settingsAt(event: { currentTarget: HTMLInputElement }): Partial<Settings> {
  const interval = INTERVALS.at(event.currentTarget.valueAsNumber);
  return interval === undefined ? { fullSpeed: true } : { fullSpeed: false, interval };
}

function SpeedSlider(): JSX.Element {
  const { focus, settings } = useEditor();
  const { interval, fullSpeed } = settings.current.value;
  const nearest = Math.max(
    0,
    INTERVALS.findLastIndex((stop) => stop >= interval),
  );
  const words = fullSpeed ? 'Full speed' : `${interval} ms`;
  return (
    <label class="speed" title="Speed">
      <input
        type="range"
        aria-label="Speed"
        aria-valuetext={words}
        min={0}
        max={INTERVALS.length}
        value={fullSpeed ? INTERVALS.length : nearest}
        onInput={(event) => settings.tryOut(settingsAt(event))}
        onBlur={() => settings.tryOut(null)}
        onChange={(event) => void settings.save(settingsAt(event))}
        onPointerUp={() => setTimeout(() => focus.toGrid())}
      />
      <span>{words}</span>
    </label>
  );
}
