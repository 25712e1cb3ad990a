import * as vscode from 'vscode';
import { type FilesHostApi, type GalleryViewApi, openChannel, type Remote } from '../../core/contract';
import { decodeBytes, describeProblem, endingIn } from '../../core/formats';
import { type Editors, webviewPage } from '../editor';
import { exists, fileNameOf, openCopy, openInGrid } from '../files';
import { complain, warn } from '../notices';
import { ruleFileNamed } from '../rules';
import { activeUri } from '../tabs';

export interface Surroundings {
  readonly context: vscode.ExtensionContext;
  readonly editors: Editors;
}

/** The panel of the gallery or of Find Shape. Its page may fetch large files from `roots`. */
export function createPanel(
  { extensionUri }: vscode.ExtensionContext,
  viewType: string,
  title: string,
  place: { viewColumn: vscode.ViewColumn; preserveFocus?: boolean },
  roots: readonly vscode.Uri[],
): vscode.WebviewPanel {
  const panel = vscode.window.createWebviewPanel(viewType, title, place, {
    enableScripts: true,
    retainContextWhenHidden: true,
    localResourceRoots: [vscode.Uri.joinPath(extensionUri, 'dist'), ...roots],
  });
  const icon = (theme: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, 'media', `file-${theme}.svg`);
  panel.iconPath = { light: icon('light'), dark: icon('dark') };
  return panel;
}

const COMMON_CALLS: Omit<FilesHostApi, 'start'> = {
  ruleFile: async (uri, name) =>
    (await ruleFileNamed(name, vscode.Uri.joinPath(vscode.Uri.parse(uri), '..')))?.source ?? null,
  warn: (message) => warn(message),
};

export type OwnCalls<Api> = Omit<Api, keyof typeof COMMON_CALLS>;

export function loadPage(
  { extensionUri }: vscode.ExtensionContext,
  panel: vscode.WebviewPanel,
  api: OwnCalls<FilesHostApi>,
): Remote<GalleryViewApi> {
  const { webview } = panel;
  let isOpen = true;
  const view = openChannel<GalleryViewApi>(
    {
      post: (message) => void (isOpen && webview.postMessage(message)),
      listen: (receive) => void webview.onDidReceiveMessage(receive),
    },
    { ...COMMON_CALLS, ...api },
  );
  panel.onDidDispose(() => (isOpen = false));
  webview.html = webviewPage(webview, extensionUri, 'gallery', panel.title, 'background-worker');
  return view;
}

/** The unpacked copy that each gzipped file was last opened as. */
const copies = new Map<string, vscode.Uri>();

/** Gives the file that is now open: the grid cannot edit a gzipped one, so that gets a copy, once. */
export async function openListed(
  context: vscode.ExtensionContext,
  uri: vscode.Uri,
  options?: vscode.TextDocumentShowOptions,
): Promise<vscode.Uri | undefined> {
  const plain = endingIn(['gz']).test(uri.path) ? copies.get(uri.toString()) : uri;
  if (plain && (plain === uri || (await exists(plain)))) {
    await openInGrid(plain, options);
    return plain;
  }
  const decoded = await decodeBytes(await vscode.workspace.fs.readFile(uri));
  if (!decoded.ok)
    return void complain(`${fileNameOf(uri)} was not opened. ${describeProblem(decoded.problem)}`);
  await openCopy(context, fileNameOf(uri).slice(0, -'.gz'.length), decoded.text);
  const copy = activeUri();
  if (copy) copies.set(uri.toString(), copy);
  return copy;
}
