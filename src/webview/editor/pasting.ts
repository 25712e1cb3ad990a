import { batch, computed } from '@preact/signals';
import { containsRect, EMPTY_RECT, type Point, type Rect } from '../../core/base';
import { boundsOf, type Cells, fieldOf, isEmpty } from '../../core/cells';
import { describeProblem, findPattern, writePattern } from '../../core/formats';
import { type Clip, clipOf, frameOf } from '../../core/pattern';
import { habitableArea, INFINITE, type Rule } from '../../core/rule';
import { visibleCells } from '../canvas/camera';
import { forgetFindings } from './analysis';
import { submit } from './editing';
import { focusGrid } from './focus';
import { host } from './host';
import { say } from './message';
import { simulation } from './simulation';
import { cursor, pasteMode, preview, type Preview, selection, status } from './state';
import { fitTo, middleCell, projection } from './view';

/** RLE has no room for colors, so they are kept here for as long as the clipboard holds this text. */
let lastCopy: { readonly text: string; readonly clip: Clip } | null = null;
const withoutSpace = (text: string): string => text.replace(/\s/g, '');

/** The cell that holds the preview's top left: the cursor's, or else the one that centers it. */
export const previewCorner = computed(() => preview.value && (cursor.value ?? centered(preview.value.clip)));

function centered({ width, height }: Clip): Point {
  const { x, y } = status.value ? middleCell(status.value.world.board) : { x: 0, y: 0 };
  return { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2) };
}

export async function copy(area: Rect, how: 'copy' | 'cut'): Promise<void> {
  const rule = status.value?.world.rule;
  if (!rule) return;
  if (how === 'cut') forgetFindings();
  const clip = await simulation()[how](area);
  const words = { name: null, comments: [], generation: 0n };
  const written = writePattern(
    { ...words, cells: clip.cells, board: EMPTY_RECT, rule, boundary: INFINITE },
    'rle',
  );
  if (!written.ok) return say(`The clipboard was not changed. ${written.message}`);
  await host.writeClipboard(written.text);
  lastCopy = { text: withoutSpace(written.text), clip };
  say(`Copied ${area.width}×${area.height} cells as RLE`);
}

export function pasteText(text: string): void {
  if (withoutSpace(text) === lastCopy?.text) {
    return show({ clip: lastCopy.clip, name: 'Clipboard', rule: null, adoptsRule: false, isImport: false });
  }
  if (text.trim() === '') return say('The clipboard holds no text, so nothing was pasted.');
  const read = findPattern(text);
  if (!read.ok)
    return say(`The clipboard holds no pattern that can be pasted. ${describeProblem(read.problem)}`);
  const { pattern, declaresRule, notices } = read.document;
  if (notices.length > 0) say(describeProblem(notices[0]));
  previewCells(
    pattern.cells.occupied,
    pattern.name ?? 'Clipboard',
    declaresRule ? pattern.rule : null,
    false,
  );
}

export function previewCells(cells: Cells, name: string, rule: Rule | null, isImport: boolean): void {
  const box = boundsOf(cells);
  if (box) show({ clip: clipOf(fieldOf(cells), box), name, rule, adoptsRule: false, isImport });
  else say(`${name} has no live cells, so there is nothing to place.`);
}

/** Why a paste cannot fit anywhere on the board, or null. */
function refusalOf({ clip, isImport }: Preview): string | null {
  const world = status.value?.world;
  if (!world || isImport || isEmpty(clip.cells.occupied)) return null;
  const atCorner = frameOf(clip, world.board);
  if (containsRect(habitableArea(world, atCorner), atCorner)) return null;
  const { width, height } = world.board;
  return `The pattern is ${clip.width}×${clip.height}, too large for this ${width}×${height} board. Nothing was changed.`;
}

function show(next: Preview): void {
  const turned = { ...next, clip: { ...next.clip, width: next.clip.height, height: next.clip.width } };
  const refusal = refusalOf(next);
  if (refusal && refusalOf(turned)) return say(refusal);
  batch(() => {
    selection.value = null;
    preview.value = next;
    const inView = visibleCells(projection.value);
    if (next.clip.width > inView.width || next.clip.height > inView.height)
      fitTo(frameOf(next.clip, centered(next.clip)));
  });
  focusGrid();
}

/** Places the preview with its top left at `corner`, or else centered. */
export async function place(corner: Point | null, keepsPreview = false): Promise<void> {
  const placed = preview.value;
  if (!placed) return;
  const refusal = refusalOf(placed);
  if (refusal) return say(refusal);
  if (!keepsPreview) preview.value = null;
  const { clip, rule, adoptsRule } = placed;
  const { x, y } = corner ?? centered(clip);
  await submit({
    kind: 'place',
    clip,
    at: { x, y },
    mode: pasteMode.value,
    adoptRule: adoptsRule ? rule : null,
  });
}
