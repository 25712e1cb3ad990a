import { extname } from 'node:path';
import { identify } from '../core/analysis';
import { EMPTY_RECT } from '../core/base';
import { boundsOf, EMPTY_FIELD } from '../core/cells';
import {
  checkExport,
  DEFAULT_APPEARANCE,
  type ExportRequest,
  fittingCellSize,
  MAX_FRAMES,
  renderExport,
  USUAL_FRAME_RATE,
  USUAL_FRAMES,
} from '../core/imaging';
import type { Universe } from '../core/pattern';
import { INFINITE, LIFE, openAxis } from '../core/rule';
import type { Command } from './command';
import { evolutionOf } from './evolve';
import { FileError, UsageError } from './failure';
import { readDocument } from './input';
import { writeWhole } from './output';
import { forEachFile } from './report';
import type { Task } from './task';

const PICTURE_FORMATS = ['png', 'svg', 'gif'] as const;

export const renderCommand: Command = {
  name: 'render',
  operands: 'FILE --output X.png|svg|gif',
  summary: 'Draw a pattern, or animate it',
  flags: [
    'output',
    'format',
    'generations',
    'rule',
    'rules',
    'boundary',
    'frames',
    'frame-rate',
    'cell-size',
    'grid',
    'time-limit',
  ],
  fileCount: { least: 1, most: 1 },
  run(call) {
    const evolve = evolutionOf(call, { mayOnlyDraw: true });
    const output = call.text('output');
    if (!output) throw new UsageError('render needs --output, such as --output picture.png.');
    const format =
      call.choice('format', PICTURE_FORMATS) ??
      PICTURE_FORMATS.find((known) => `.${known}` === extname(output).toLowerCase());
    if (!format)
      throw new UsageError(
        `Cannot tell a format from "${output}". End it in .png, .svg or .gif, or give --format.`,
      );
    if (format !== 'gif' && (call.has('frames') || call.has('frame-rate')))
      throw new UsageError('--frames and --frame-rate are for a GIF.');
    const [frames, cellSize] = [call.number('frames'), call.number('cell-size')];
    const settings: Omit<ExportRequest, 'universe'> = {
      format,
      region: null,
      appearance: DEFAULT_APPEARANCE,
      ages: null,
      showGrid: call.has('grid'),
      cellSize: cellSize ?? 1,
      skip: 0n,
      frames: frames ?? 1,
      frameRate: call.number('frame-rate') ?? USUAL_FRAME_RATE,
    };
    const refusal = checkExport({ ...settings, universe: NOTHING });
    if (refusal) throw new UsageError(refusal);

    return forEachFile(call, call.files, async (file, task) => {
      const universe = await evolve((await readDocument(file, call)).pattern, task);
      const loop =
        format === 'gif' && frames === undefined
          ? await loopOf(universe, task)
          : { frames: frames ?? 1, spread: frames ?? 0 };
      const isBoxed = universe.boundary.kind !== 'infinite' && !openAxis(universe.boundary);
      const { width, height } = (isBoxed ? null : boundsOf(universe.cells.occupied)) ?? universe.board;
      const spread = isBoxed ? 0 : loop.spread;
      const request = {
        ...settings,
        universe,
        region: isBoxed ? universe.board : null,
        frames: loop.frames,
        cellSize:
          cellSize ?? fittingCellSize({ width: width + spread, height: height + spread }, loop.frames),
      };
      const result = await renderExport(request, (fraction, frame) => {
        task.reach(universe.generation + BigInt(frame));
        if (fraction > 0 && fraction < 1) task.report('drawing', fraction);
      }).finally(() => task.eraseProgress());
      if (!result.ok) throw new FileError(result.message);
      await writeWhole(output, format === 'svg' ? new TextDecoder().decode(result.bytes) : result.bytes);
    });
  },
};

/** Stands in for the pattern while the flags alone are checked. */
const NOTHING: Universe = {
  rule: LIFE,
  boundary: INFINITE,
  board: EMPTY_RECT,
  cells: EMPTY_FIELD,
  generation: 0n,
};

/** One period of what repeats from the first frame on. `spread` is about how far it grows meanwhile. */
async function loopOf(universe: Universe, task: Task): Promise<{ frames: number; spread: number }> {
  const { settling } = await task.finish(
    'looking for a period',
    identify(universe, { onGeneration: task.reach }),
  );
  const repeats =
    settling?.from === universe.generation &&
    ['still-life', 'oscillator', 'spaceship'].includes(settling.kind);
  if (!settling || !repeats || settling.period > MAX_FRAMES)
    return { frames: USUAL_FRAMES, spread: USUAL_FRAMES / 2 };
  return { frames: settling.period, spread: Math.max(Math.abs(settling.dx), Math.abs(settling.dy)) };
}
