import type { CommandId } from '../../src/core/contract/commands';

function step(id: string, title: string, text: string, button: string, command: CommandId): object {
  return {
    id,
    title,
    description: `${text}\n[${button}](command:${command})`,
    media: { image: `media/screenshots/${id}.png`, altText: title },
  };
}

/** The Get Started page. Its pictures are retaken by `npm run screenshots`. */
export const WALKTHROUGH = {
  id: 'life.getStarted',
  title: 'Get Started with Game of Life',
  description: 'Run a classic pattern, draw your own, and find out what it does.',
  steps: [
    step(
      'run',
      'Run a classic',
      'Open an example and press Space. A run never changes the file, and Reset goes back to it.',
      'Open Example',
      'life.openExample',
    ),
    step(
      'draw',
      'Draw your own',
      'Click and drag to draw, or press I to insert a pattern from the library. Ctrl+Z undoes, and Ctrl+S saves what is on screen.',
      'New Pattern',
      'life.newPattern',
    ),
    step(
      'explain',
      'See why cells live and die',
      'Press C for neighbor counts, and W to have the cell under the pointer explained. N steps forward and B back.',
      'Open Example',
      'life.openExample',
    ),
    step(
      'study',
      'Find out what it becomes',
      'Press S for statistics and G to jump to any generation. Identify and Census name what is left. Right-click the grid for every command, or press ? for the keys.',
      'Open Example',
      'life.openExample',
    ),
  ],
};
