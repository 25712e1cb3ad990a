import type { CommandHandlers } from '../model';
import { PLACEMENTS_PANEL } from '../panels';

export const BUILD_COMMANDS = {
  'life.selectObject': ({ workbench }) => workbench.selectObject(),
  'life.shrinkSelection': ({ workbench }) => workbench.shrinkSelection(),
  'life.stepForward': ({ workbench }) => workbench.step(1),
  'life.stepBackward': ({ workbench }) => workbench.step(-1),
  'life.advanceOutside': ({ editing }) =>
    editing.withSelection((area) => editing.submit({ kind: 'advanceOutside', area })),
  'life.toggleOutcome': ({ workbench }) => workbench.toggleOutcome(),
  'life.findPlacements': ({ placements }) => placements.open(PLACEMENTS_PANEL),
} satisfies Partial<CommandHandlers>;
