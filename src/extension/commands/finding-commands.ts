import * as vscode from 'vscode';
import { RefusalError } from '../../core/base';
import { isEmpty } from '../../core/cells';
import type { FindScope } from '../../core/contract';
import { statOrNull } from '../files';
import type { Choice } from '../prompts';
import type { CommandContext, GridContext } from './command-context';

/** A folder from the Explorer or from an argument, or else the workspace. Only an empty window has to ask. */
export async function browsePatterns({ host, prompts }: CommandContext): Promise<void> {
  const root = vscode.workspace.workspaceFolders?.[0]?.uri;
  const options = { title: 'Browse Patterns', canSelectFolders: true, canSelectFiles: false };
  const dialog = async (): Promise<vscode.Uri | undefined> =>
    root ? undefined : (await vscode.window.showOpenDialog(options))?.[0];
  const inRoot = vscode.Uri.joinPath(root ?? vscode.Uri.file('/'), '*');
  const folder = prompts.resource ?? (await prompts.file(inRoot, dialog));
  if (folder && !(((await statOrNull(folder))?.type ?? 0) & vscode.FileType.Directory))
    throw new RefusalError(`${folder.path} is not a folder.`);
  if (folder ?? root) (await import('../gallery/gallery-panel')).showGallery(host, folder);
}

/** The shape is the selection, or else the whole pattern. */
export async function findShape({ grid, host, prompts }: GridContext): Promise<void> {
  const shape = await grid.view.snapshotSelection();
  if (!shape || isEmpty(shape.cells.occupied))
    throw new RefusalError('Select the live cells of the shape to find.');
  const show = async (scope: FindScope): Promise<void> =>
    (await import('../gallery/find-panel')).showMatches(host, grid, shape, scope);
  if (!vscode.workspace.workspaceFolders?.length) return show('pattern');
  const scopes: Choice<FindScope>[] = [
    { value: 'pattern', label: 'In this pattern', description: grid.file.name },
    { value: 'workspace', label: 'Across the workspace' },
  ];
  await prompts.choiceOfPage('Find Shape', scopes, show);
}
