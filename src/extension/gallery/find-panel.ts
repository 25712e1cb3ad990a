import * as vscode from 'vscode';
import type { Rect } from '../../core/base';
import { populationOf } from '../../core/cells';
import { type FileContent, FIND_VIEW_TYPE, type FindHostApi, type FindScope } from '../../core/contract';
import { writePattern } from '../../core/formats';
import type { Universe } from '../../core/pattern';
import type { Grid } from '../editor';
import type { Host } from '../host';
import { workspaceRoots } from '../list-files';
import { columnBeside, type Place } from '../pages';
import { unsavedText, untilPageIsActive } from '../tabs';
import { contentOf, FileList } from './file-list';
import { FileOpener, type FilesCalls, loadPage } from './files-panel';

const MAX_KEPT_CELLS = 20_000;

interface Search {
  readonly shape: Universe;
  /** The file that the shape was taken from, and the column of its grid. */
  readonly origin: vscode.Uri;
  readonly column: vscode.ViewColumn | undefined;
  readonly scope: FindScope;
}

/** A search as JSON, with its shape as RLE. */
type KeptSearch = Omit<Search, 'shape' | 'origin'> & { readonly shape: string; readonly origin: string };

/** Lists the places of a shape beside the grid that it was taken from. Settles once the list is the active tab. */
export async function showMatches(host: Host, grid: Grid, shape: Universe, scope: FindScope): Promise<void> {
  const [column, earlier] = [grid.panel.viewColumn, host.pages.find(FIND_VIEW_TYPE)?.viewColumn];
  const viewColumn = earlier && earlier !== column ? earlier : columnBeside(grid.panel);
  openSearch(host, { shape, origin: grid.uri, column, scope }, { viewColumn });
  await untilPageIsActive(FIND_VIEW_TYPE);
}

/** Makes the search again after a reload, unless a new one has taken its place. */
export async function reopen(host: Host, kept: KeptSearch | null, place: Place): Promise<boolean> {
  if (!kept || host.pages.find(FIND_VIEW_TYPE)) return false;
  const origin = vscode.Uri.parse(kept.origin);
  const read = await host.ruleFiles.read(origin, kept.shape);
  if (read.ok) openSearch(host, { ...kept, origin, shape: read.document.pattern }, place);
  return read.ok;
}

/** Null for a shape that is too large to be searched for. */
function keptForm({ shape, origin, ...rest }: Search): KeptSearch | null {
  if (populationOf(shape.cells.occupied) > MAX_KEPT_CELLS) return null;
  const written = writePattern({ ...shape, name: null, comments: [] }, 'rle');
  return written.ok ? { ...rest, origin: origin.toString(), shape: written.text } : null;
}

function openSearch(host: Host, search: Search, place: Place): void {
  const { pages } = host;
  const { shape, column } = search;
  let { scope } = search;
  const files = new FileList(workspaceRoots());
  const origin = files.add(search.origin);
  const roots = [...files.roots, vscode.Uri.joinPath(search.origin, '..')];
  // There is one list of matches, as there is one Search view.
  const previous = pages.find(FIND_VIEW_TYPE);
  const panel = pages.open(FIND_VIEW_TYPE, 'Find Shape', place);
  previous?.dispose();

  const api: FilesCalls<FindHostApi> = {
    start: () =>
      Promise.resolve({ page: 'find', shape, origin, scope, hasWorkspace: files.roots.length > 0 }),
    list: async (wanted) => {
      scope = wanted;
      pages.remember(panel, keptForm({ ...search, scope }));
      return [...new Set([origin, ...(scope === 'workspace' ? await files.paths() : [])])];
    },
    read: (paths) => Promise.all(paths.map((path) => asShown(host, files.uriOf(path), panel.webview))),
    reveal: (path, match, generation, takesFocus) =>
      reveal(host, files.uriOf(path), match, generation, {
        viewColumn: column === panel.viewColumn ? columnBeside(panel) : column,
        preserveFocus: !takesFocus,
      }),
  };
  loadPage(host, panel, roots, api);
}

/** A match must lie where the user will see it, so the screen comes first, and then unsaved text. */
async function asShown(host: Host, uri: vscode.Uri, webview: vscode.Webview): Promise<FileContent> {
  const grid = (await host.editors()).gridOf(uri);
  await grid?.ready;
  const universe = await grid?.view.snapshot().catch(() => null);
  if (universe) return { stamp: null, source: { universe } };
  const text = unsavedText(uri);
  if (text === undefined) return contentOf(uri, webview);
  return { stamp: null, source: { uri: uri.toString(), bytes: new TextEncoder().encode(text) } };
}

async function reveal(
  host: Host,
  uri: vscode.Uri,
  match: Rect,
  generation: bigint,
  options: vscode.TextDocumentShowOptions,
): Promise<void> {
  const editors = await host.editors();
  const open = editors.gridOf(uri);
  if (open) open.panel.reveal(open.panel.viewColumn, options.preserveFocus);
  const opened = open ? uri : await host.single(FileOpener).open(uri, { ...options, preview: true });
  const grid = opened && (await editors.gridOnceResolved(opened));
  await grid?.ready;
  // A preview tab is replaced by the next click, perhaps before it has answered.
  await grid?.view.showArea(match, generation).catch((error: unknown) => {
    if (!(error instanceof vscode.CancellationError)) throw error;
  });
}
