import type { JSX } from 'preact';
import { type CommandId, COMMANDS } from '../../core/contract';
import { IconButton } from '../controls/toolkit';
import { dispatch } from '../editor/commands';
import { focusGrid } from '../editor/focus';
import { keysForPlatform } from '../tools/modifiers';

interface Props {
  readonly id: CommandId;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

/** After a click, the keys belong to the grid again. A keyboard user keeps their place. */
function runFromControl(id: CommandId, event: MouseEvent): void {
  if (event.detail > 0) focusGrid();
  void dispatch(id);
}

export function CommandButton({ id, pressed, disabled }: Props): JSX.Element {
  const { title, icon = 'circle', keys } = COMMANDS[id];
  return (
    <IconButton
      icon={icon}
      label={title}
      shortcut={keys && keysForPlatform(keys[0])}
      pressed={pressed}
      disabled={disabled}
      onClick={(event) => runFromControl(id, event)}
    />
  );
}
