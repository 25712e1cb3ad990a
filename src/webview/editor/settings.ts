import { batch, computed, signal } from '@preact/signals';
import { DEFAULT_SETTINGS, type Settings } from '../../core/contract';
import { type Appearance, mix, parseColor, readableTextOn } from '../../core/imaging';
import { readTheme, watchTheme } from '../canvas/theme';
import { host } from './host';

export const storedSettings = signal(DEFAULT_SETTINGS);
/** Values on their way to settings.json. */
const saving = signal<readonly Partial<Settings>[]>([]);
/** Values that a control is showing off while it is held. */
export const trial = signal<Partial<Settings> | null>(null);
export const settings = computed(
  () => Object.assign({}, storedSettings.value, ...saving.value, trial.value) as Settings,
);

/** Controls show the change at once, and go back to what is stored if it cannot be written. */
export async function saveSettings(changes: Partial<Settings>): Promise<void> {
  batch(() => {
    saving.value = [...saving.value, changes];
    trial.value = null;
  });
  try {
    await host.updateSettings(changes);
  } finally {
    saving.value = saving.value.filter((each) => each !== changes);
  }
}

export const theme = signal(readTheme());
watchTheme((next) => (theme.value = next));

export const appearance = computed<Appearance>(() => {
  const { colorMode, palette, agingFactor, customPalette, ...rest } = settings.value;
  const background = rest['colors.background']
    ? parseColor(rest['colors.background'])
    : theme.value.background;
  const themeGrid = mix(background, readableTextOn(background), theme.value.highContrast ? 0.18 : 0.08);
  return {
    background,
    alive: rest['colors.alive'] ? parseColor(rest['colors.alive']) : theme.value.alive,
    grid: rest['colors.grid'] ? parseColor(rest['colors.grid']) : themeGrid,
    colorMode,
    palette,
    agingFactor,
    customColors: customPalette.map(parseColor),
  };
});
