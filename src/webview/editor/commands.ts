import { cellRect, enclose } from '../../core/base';
import { type CommandId, isViewCommand, type ViewCommandId } from '../../core/contract';
import { DEFAULT_DENSITY, PASTE_MODES, seedFromTime } from '../../core/pattern';
import { changeDensityOnce } from '../tools/density';
import { cancelGesture } from '../tools/gesture';
import { exportStatistics, identify, takeCensus } from './analysis';
import { moveSelection, select, submit, transform, withSelection } from './editing';
import { focusGrid, keepingKeys, showPanel } from './focus';
import { host } from './host';
import { say } from './message';
import { copy, pasteText } from './pasting';
import { simulation } from './simulation';
import {
  cursor,
  highlight,
  isExplaining,
  panel,
  type Panel,
  pasteMode,
  preview,
  selection,
  status,
  tool,
  type Tool,
} from './state';
import { fitPattern, isAutoFit, onScreen, suitBoard, zoomOneStep } from './view';

type Handler = () => unknown;

const onSelection =
  (kind: 'erase' | 'invert' | 'crop' | 'advance' | 'tile'): Handler =>
  () =>
    withSelection((area) => submit({ kind, area }));
const moveBy =
  (dx: number, dy: number): Handler =>
  () =>
    withSelection((area) => moveSelection(area, { x: area.x + dx, y: area.y + dy }));
const useTool =
  (chosen: Tool): Handler =>
  () =>
    (tool.value = chosen);
const show =
  (shown: Panel): Handler =>
  () =>
    showPanel(shown);
const toggle =
  (shown: Panel): Handler =>
  () =>
    (panel.value = panel.value === shown ? null : shown);
const soup = (): { seed: number; amount: { density: number } } => ({
  seed: seedFromTime(),
  amount: { density: DEFAULT_DENSITY },
});

function zoom(direction: 1 | -1): void {
  const cell = cursor.value && onScreen(cellRect(cursor.value));
  zoomOneStep(direction, cell ? { x: cell.x + cell.width / 2, y: cell.y + cell.height / 2 } : undefined);
}

async function changeStep(direction: 1 | -1): Promise<void> {
  const step = await simulation().changeStep(direction);
  say(step === 1n ? 'One generation a step' : `${step} generations a step`);
}

/** Undoes the most passing state first. */
function cancel(): unknown {
  if (cancelGesture()) return undefined;
  if (preview.value) return (preview.value = null);
  if (status.value?.task) return simulation().cancelWork();
  if (selection.value) return (selection.value = null);
  if (highlight.value) return (highlight.value = null);
  if (tool.value === 'select') return (tool.value = 'pencil');
  panel.value = null;
  return focusGrid();
}

const HANDLERS: Readonly<Record<ViewCommandId, Handler>> = {
  'life.start': async () => say(await simulation().start()),
  'life.pause': () => simulation().pause(),
  'life.next': async () => say(await simulation().goBy(1n)),
  'life.previous': async () => say(await simulation().goBy(-1n)),
  'life.reset': async () => {
    await simulation().reset();
    if (status.value) suitBoard(status.value.world, true);
  },
  'life.endRun': () => simulation().endRun(),
  'life.faster': () => changeStep(1),
  'life.slower': () => changeStep(-1),
  'life.randomize': () => submit({ kind: 'randomize', area: null, ...soup() }),
  'life.clear': () => submit({ kind: 'clear' }),
  'life.cut': () => withSelection((area) => copy(area, 'cut')),
  'life.copy': () => withSelection((area) => copy(area, 'copy')),
  'life.paste': async () => pasteText(await host.readClipboard()),
  'life.deleteSelection': onSelection('erase'),
  'life.selectAll': async () => {
    const live = await simulation().bounds();
    preview.value = null;
    if (status.value) select(enclose(status.value.world.board, live));
  },
  'life.cancel': cancel,
  'life.flipHorizontal': () => transform('flipHorizontal'),
  'life.flipVertical': () => transform('flipVertical'),
  'life.rotateClockwise': () => transform('rotateClockwise'),
  'life.rotateCounterclockwise': () => transform('rotateCounterclockwise'),
  'life.rotate180': () => transform('rotate180'),
  'life.moveSelectionLeft': moveBy(-1, 0),
  'life.moveSelectionRight': moveBy(1, 0),
  'life.moveSelectionUp': moveBy(0, -1),
  'life.moveSelectionDown': moveBy(0, 1),
  'life.randomizeSelection': () => withSelection((area) => submit({ kind: 'randomize', area, ...soup() })),
  'life.invertSelection': onSelection('invert'),
  'life.cropToSelection': onSelection('crop'),
  'life.advanceSelection': onSelection('advance'),
  'life.tileSelection': onSelection('tile'),
  'life.pencilTool': useTool('pencil'),
  'life.eraserTool': useTool('eraser'),
  'life.lineTool': useTool('line'),
  'life.rectangleTool': useTool('rectangle'),
  'life.selectTool': () => (tool.value = tool.value === 'select' ? 'pencil' : 'select'),
  'life.panTool': useTool('pan'),
  'life.cyclePasteMode': () => {
    pasteMode.value = PASTE_MODES[(PASTE_MODES.indexOf(pasteMode.value) + 1) % PASTE_MODES.length];
    say(`Paste mode: ${pasteMode.value}`);
  },
  'life.insertPattern': show('library'),
  'life.increaseDensity': () => changeDensityOnce(1),
  'life.decreaseDensity': () => changeDensityOnce(-1),
  'life.zoomIn': () => zoom(1),
  'life.zoomOut': () => zoom(-1),
  'life.fit': async () => {
    const live = await simulation().bounds();
    if (status.value) fitPattern(status.value.world, live);
  },
  'life.toggleAutoFit': () => {
    isAutoFit.value = !isAutoFit.value;
    say(`Auto Fit is ${isAutoFit.value ? 'on' : 'off'}`);
  },
  'life.setColors': show('colors'),
  'life.showKeys': toggle('keys'),
  'life.toggleStatistics': toggle('statistics'),
  'life.identify': () => identify(),
  'life.census': takeCensus,
  'life.toggleExplain': () => {
    isExplaining.value = !isExplaining.value;
    say(isExplaining.value ? 'Point at a cell to see what happens to it next' : 'Explain is off');
  },
  'life.exportStatistics': exportStatistics,
  'life.exportImage': show('export'),
};

/** Buttons, keys and VS Code's menus all come through here. */
export async function dispatch(id: CommandId): Promise<void> {
  if (!isViewCommand(id)) await keepingKeys(() => host.runCommand(id));
  else if (status.value) await HANDLERS[id]();
}
