import { batch } from '@preact/signals';
import { intersectRects, type Point, type Rect, sameRect } from '../../core/base';
import { type Transform, transformFrame } from '../../core/cells';
import { type Edit, transformClip } from '../../core/pattern';
import { habitableArea } from '../../core/rule';
import { keysForPlatform } from '../tools/modifiers';
import { forgetFindings } from './analysis';
import { refreshFrame } from './frames';
import { say } from './message';
import { simulation } from './simulation';
import { preview, seed, selection, sentSketches, sketch, status } from './state';
import { fitTo } from './view';

/** Makes one undo step. Returns false, after saying why, if it was refused. */
export async function submit(edit: Edit): Promise<boolean> {
  forgetFindings();
  const board = status.value?.world.board;
  const { applied, message } = await simulation().edit(edit);
  say(message);
  if (!applied) return false;
  if (edit.kind === 'randomize') say(`Randomized with seed ${edit.seed}`);
  if (edit.kind === 'randomize' && !edit.area) seed.value = edit.seed;
  if (edit.kind === 'clear' || edit.kind === 'tiling') seed.value = null;
  if (edit.kind === 'resize' || edit.kind === 'boundary' || (edit.kind === 'rule' && edit.grid)) {
    await refreshFrame();
    select(selection.value);
    if (status.value) fitTo(status.value.world.board);
  }
  if (edit.kind === 'tile') {
    await refreshFrame();
    if (board && status.value && !sameRect(board, status.value.world.board)) fitTo(status.value.world.board);
  }
  return true;
}

/** The stroke stays drawn over the frame until a frame has it. */
export function submitSketch(): void {
  const finished = sketch.value;
  if (!finished) return;
  void submit({ kind: 'paint', ...finished });
  batch(() => {
    sentSketches.value = [...sentSketches.value, finished];
    sketch.value = null;
  });
}

/** Selects the part of the area where cells can live. */
export function select(area: Rect | null): void {
  const world = status.value?.world;
  selection.value = area && world ? intersectRects(area, habitableArea(world, area)) : null;
}

export async function withSelection(use: (area: Rect) => Promise<unknown>): Promise<void> {
  if (selection.value) await use(selection.value);
  else say(keysForPlatform('Nothing is selected. Ctrl+drag to select, or press T.'));
}

export async function moveSelection(area: Rect, to: Point): Promise<void> {
  select({ ...area, ...to });
  if (!(await submit({ kind: 'move', area, to }))) select(area);
}

/** Flips or turns the paste preview, or else the selection. */
export async function transform(how: Transform): Promise<void> {
  if (preview.value) {
    preview.value = { ...preview.value, clip: transformClip(preview.value.clip, how) };
    return;
  }
  await withSelection(async (area) => {
    select(transformFrame(area, how));
    if (!(await submit({ kind: 'transform', area, transform: how }))) select(area);
  });
}
