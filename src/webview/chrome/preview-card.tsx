import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { populationOf } from '../../core/cells';
import { Button, Checkbox, Dropdown } from '../controls/toolkit';
import { focusGrid } from '../editor/focus';
import { place } from '../editor/pasting';
import { pasteMode, preview, status } from '../editor/state';
import { CommandButton } from './command-button';
import { count, dimensions } from './wording';

const MODES = { add: 'Add', copy: 'Copy', xor: 'Xor' };
const boardRule = computed(() => status.value?.world.rule.key);

/** Says what is about to be placed, and offers the ways to place it. */
export function PreviewCard(): JSX.Element | null {
  const shown = preview.value;
  if (!shown) return null;
  const { clip, name, rule, adoptsRule } = shown;
  return (
    <section class="card preview" aria-label="Pattern to place">
      <span class="about">
        <b>{name}</b> {dimensions(clip)}, population {count(populationOf(clip.cells.occupied))}
        {rule && `, ${rule.name}`}
      </span>
      {rule && rule.key !== boardRule.value && (
        <Checkbox
          label={`Adopt rule ${rule.name}`}
          checked={adoptsRule}
          onChange={(checked) => (preview.value = { ...shown, adoptsRule: checked })}
        />
      )}
      <span class="row">
        <CommandButton id="life.flipHorizontal" />
        <CommandButton id="life.flipVertical" />
        <CommandButton id="life.rotateCounterclockwise" />
        <CommandButton id="life.rotateClockwise" />
        <Dropdown
          label="Paste mode"
          value={pasteMode.value}
          options={MODES}
          onChange={(chosen) => (pasteMode.value = chosen)}
        />
        <Button onClick={() => (focusGrid(), void place(null))}>Place Centered</Button>
      </span>
    </section>
  );
}
