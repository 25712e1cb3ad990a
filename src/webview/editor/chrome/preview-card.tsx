import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { briefCount } from '../../../core/base';
import { populationOf } from '../../../core/cells';
import { Button, Checkbox, Dropdown } from '../../controls';
import { dimensions } from '../../shared';
import { useEditor } from '../model';
import { CommandButton } from './command-button';

const MODES = { add: 'Add', copy: 'Copy', xor: 'Xor' };

/** Says what is about to be placed, and offers the ways to place it. */
export function PreviewCard(): JSX.Element | null {
  const { focus, pasting, screen } = useEditor();
  const boardRule = useComputed(() => screen.status.value?.world.rule.key);
  const shown = pasting.preview.value;
  if (!shown) return null;
  const { clip, name, rule, adoptsRule } = shown;
  return (
    <section class="card preview" aria-label="Pattern to place">
      <span class="about">
        <b>{name}</b> {dimensions(clip)}, population {briefCount(populationOf(clip.cells.occupied))}
        {rule && `, ${rule.name}`}
      </span>
      {rule && rule.key !== boardRule.value && (
        <Checkbox
          label={`Adopt rule ${rule.name}`}
          checked={adoptsRule}
          onChange={(checked) => pasting.adoptRule(checked)}
        />
      )}
      <span class="row">
        <CommandButton id="life.flipHorizontal" />
        <CommandButton id="life.flipVertical" />
        <CommandButton id="life.rotateCounterclockwise" />
        <CommandButton id="life.rotateClockwise" />
        <Dropdown
          label="Paste mode"
          value={pasting.mode.value}
          options={MODES}
          onChange={(chosen) => pasting.setMode(chosen)}
        />
        <Button onClick={() => (focus.toGrid(), void pasting.place(null))}>Place Centered</Button>
      </span>
    </section>
  );
}
