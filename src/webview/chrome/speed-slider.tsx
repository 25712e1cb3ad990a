import type { JSX } from 'preact';
import type { Settings } from '../../core/contract';
import { focusGrid } from '../editor/focus';
import { saveSettings, settings, trial } from '../editor/settings';

/** The slider's stops in milliseconds. One more, at the end, is full speed. */
const INTERVALS = [1500, 1000, 550, 350, 200, 100, 50, 33, 16, 5];

function settingsAt(event: { currentTarget: HTMLInputElement }): Partial<Settings> {
  const interval = INTERVALS.at(event.currentTarget.valueAsNumber);
  return interval === undefined ? { fullSpeed: true } : { fullSpeed: false, interval };
}

export function SpeedSlider(): JSX.Element {
  const { interval, fullSpeed } = settings.value;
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
        onInput={(event) => (trial.value = settingsAt(event))}
        onBlur={() => (trial.value = null)}
        onChange={(event) => void saveSettings(settingsAt(event))}
        onPointerUp={() => setTimeout(focusGrid)}
      />
      <span>{words}</span>
    </label>
  );
}
