import * as vscode from 'vscode';
import { messageOf } from '../../core/base';
import { complain, inform } from '../notices';
import { exists, fileNameOf, isReadOnlyFile, suggestedUri } from './file-access';

/** Gives the file that a command was told, or else the one that the dialog does. */
export type AskFile = (dialog: () => Promise<vscode.Uri | undefined>) => Promise<vscode.Uri | undefined>;

/** Asks where to save, suggesting the source's name with the first of `extensions`. */
export async function chooseTarget(
  source: vscode.Uri,
  extensions: readonly string[],
): Promise<vscode.Uri | undefined> {
  const filters = Object.fromEntries(extensions.map((extension) => [extension.toUpperCase(), [extension]]));
  return vscode.window.showSaveDialog({
    defaultUri: suggestedUri(source, fileNameOf(source).replace(/(\.[^.]*)?$/, `.${extensions[0]}`)),
    filters,
    saveLabel: 'Export',
  });
}

/**
 * Gives whether it was written, having said why if not. It writes in place: a browser's dialog grants that one
 * file and no draft beside it, and renaming a draft would replace a read-only file or a link.
 */
export async function writeChosenFile(target: vscode.Uri, bytes: Uint8Array): Promise<boolean> {
  const isNew = !(await exists(target));
  try {
    if (!isNew && (await isReadOnlyFile(target))) throw new Error('It is read-only.');
    await vscode.workspace.fs.writeFile(target, bytes);
    return true;
  } catch (error) {
    complain(`${fileNameOf(target)} was not written. ${messageOf(error)}`);
    if (isNew && (await exists(target))) await vscode.workspace.fs.delete(target);
    return false;
  }
}

export async function writeAndAnnounce(target: vscode.Uri, bytes: Uint8Array): Promise<void> {
  if (!(await writeChosenFile(target, bytes))) return;
  inform(`Exported ${fileNameOf(target)}.`, {
    Open: () => vscode.commands.executeCommand('vscode.open', target),
  });
}

export async function saveBytes(source: vscode.Uri, extension: string, bytes: Uint8Array): Promise<void> {
  const target = await chooseTarget(source, [extension]);
  if (target) await writeAndAnnounce(target, bytes);
}
