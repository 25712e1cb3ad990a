import { batch, effect } from '@preact/signals';
import type { ViewApi } from '../../core/contract';
import type { Load } from '../../core/document';
import { cancelGesture } from '../tools/gesture';
import { forgetFindings, wantsStatistics } from './analysis';
import { dispatch } from './commands';
import { submit } from './editing';
import { takeKeys } from './focus';
import { refreshFrame } from './frames';
import { isHostSilent, isVisible } from './liveness';
import { say } from './message';
import { previewCells } from './pasting';
import { noteSave } from './save-watch';
import { settings, storedSettings } from './settings';
import { isLoaded, simulation } from './simulation';
import { boundaryFromFile, fileNotices, problem, seed, selection, status } from './state';
import { suitBoard } from './view';

let lastNotices = '';

function load(loaded: Load): void {
  if ('problem' in loaded) {
    cancelGesture();
    problem.value = loaded.problem;
    if (isLoaded.value) void simulation().pause();
    return;
  }
  void simulation().load(loaded.epoch, loaded.universe, settings.value);
  batch(() => {
    suitBoard(loaded.universe);
    problem.value = null;
    boundaryFromFile.value = loaded.boundaryFromFile;
    selection.value = seed.value = null;
    forgetFindings();
    // Notices that were dismissed stay away until they change.
    if (lastNotices !== loaded.notices.join()) fileNotices.value = loaded.notices;
    lastNotices = loaded.notices.join();
    isLoaded.value = true;
  });
}

/** Runs `use` on an up-to-date screen, or gives `otherwise` if there is no pattern to show. */
async function whenShown<T>(otherwise: T, use: () => T | Promise<T>): Promise<T> {
  if (!isLoaded.value || problem.value) return otherwise;
  if (!status.value) await refreshFrame();
  return use();
}

/** Tells the worker what it needs to know of the page, and tells a new worker again. */
export function keepWorkerInformed(): void {
  effect(() => void (isLoaded.value && simulation().configure(settings.value)));
  effect(() => void (isLoaded.value && simulation().suspend(!isVisible.value || isHostSilent.value)));
  effect(() => void (isLoaded.value && simulation().keepStatistics(wantsStatistics.value)));
}

export const viewApi: ViewApi = {
  load,
  configure: (next) => void (storedSettings.value = next),
  setVisible: (visible) => void (isVisible.value = visible),
  // A script that runs a command expects to find its edit in the document.
  runCommand: (id) =>
    whenShown(undefined, async () => void (await dispatch(id), await simulation().isCommitted())),
  edit: (edit) => whenShown(false, async () => (await submit(edit)) && simulation().isCommitted()),
  goTo: (generation) => whenShown(undefined, async () => say(await simulation().goTo(generation))),
  previewImport: ({ cells, name, rule }, declaresRule) =>
    previewCells(cells.occupied, name ?? 'Import', declaresRule ? rule : null, true),
  say,
  takeKeys,
  flush: () => (noteSave(), whenShown(null, () => simulation().flush())),
  snapshot: () => whenShown(null, () => simulation().snapshot(null)),
  snapshotSelection: () => whenShown(null, () => simulation().snapshot(selection.value)),
  status: () => whenShown(null, async () => (await refreshFrame(), status.value)),
  countOutside: (world) => whenShown(0n, () => simulation().countOutside(world)),
};
