import type { JSX } from 'preact';
import { PALETTE_LABELS, type Settings } from '../../../core/contract';
import { cssColor } from '../../../core/imaging';
import { Button, Dropdown } from '../../controls';
import { type Panel, useEditor } from '../model';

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
  const { settings } = useEditor();
  const picked = (event: { currentTarget: HTMLInputElement }): Partial<Settings> => ({
    [`colors.${part}`]: event.currentTarget.value,
  });
  return (
    <label class="picker">
      {PARTS[part]}
      <input
        type="color"
        value={cssColor(settings.appearance.value[part])}
        onInput={(event) => settings.tryOut(picked(event))}
        onBlur={() => settings.tryOut(null)}
        onChange={(event) => void settings.save(picked(event))}
      />
    </label>
  );
}

function ColorsPanel(): JSX.Element {
  const { settings } = useEditor();
  const usePreset = ([alive, background, grid]: string[]): void =>
    void settings.save({ 'colors.alive': alive, 'colors.background': background, 'colors.grid': grid });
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
        value={settings.current.value.palette}
        options={PALETTE_LABELS}
        onChange={(palette) => void settings.save({ palette })}
      />
      {settings.current.value.palette === 'custom' && (
        <p>Its colors are listed in the setting life.customPalette.</p>
      )}
    </>
  );
}

export const COLORS_PANEL: Panel = { name: 'colors', title: 'Colors', Content: ColorsPanel, focus: 'input' };
