import type { JSX } from 'preact';
import { PALETTE_LABELS, type Settings } from '../../core/contract';
import { cssColor } from '../../core/imaging';
import { Button, Dropdown } from '../controls/toolkit';
import { appearance, saveSettings, settings, trial } from '../editor/settings';

const PARTS = { alive: 'Cells', background: 'Background', grid: 'Grid' } as const;
type Part = keyof typeof PARTS;

/** Cells, background and grid. */
const PRESETS = {
  Theme: ['', '', ''],
  'White on Gray': ['#ffffff', '#606060', '#707070'],
  'Ink on Paper': ['#1c1c1c', '#fbf8f1', '#e4dfd2'],
  Phosphor: ['#4ef58a', '#06120a', '#12281a'],
  Amber: ['#ffb224', '#16110a', '#2c2314'],
  Blueprint: ['#f2f7ff', '#12386b', '#25508c'],
};

function Picker({ part }: { part: Part }): JSX.Element {
  const picked = (event: { currentTarget: HTMLInputElement }): Partial<Settings> => ({
    [`colors.${part}`]: event.currentTarget.value,
  });
  return (
    <label class="picker">
      {PARTS[part]}
      <input
        type="color"
        value={cssColor(appearance.value[part])}
        onInput={(event) => (trial.value = picked(event))}
        onBlur={() => (trial.value = null)}
        onChange={(event) => void saveSettings(picked(event))}
      />
    </label>
  );
}

export function ColorsPanel(): JSX.Element {
  const usePreset = ([alive, background, grid]: string[]): void =>
    void saveSettings({ 'colors.alive': alive, 'colors.background': background, 'colors.grid': grid });
  return (
    <>
      {(Object.keys(PARTS) as Part[]).map((part) => (
        <Picker key={part} part={part} />
      ))}
      <h3>Presets</h3>
      <div class="actions">
        {Object.entries(PRESETS).map(([name, colors]) => (
          <Button key={name} secondary onClick={() => usePreset(colors)}>
            {name}
          </Button>
        ))}
      </div>
      <h3>Palette for Birth, Age and Hybrid</h3>
      <Dropdown
        label="Palette"
        value={settings.value.palette}
        options={PALETTE_LABELS}
        onChange={(palette) => void saveSettings({ palette })}
      />
      {settings.value.palette === 'custom' && <p>Its colors are listed in the setting life.customPalette.</p>}
    </>
  );
}
