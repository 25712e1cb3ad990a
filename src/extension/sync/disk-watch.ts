import * as vscode from 'vscode';
import { DiskVersions } from '../../core/document';
import { exists, fileNameOf, openNewPatternFile } from '../files';
import { warn } from '../notices';
import { isPatternDocument } from '../tabs';
import { holdSave } from './text-edits';

async function readDisk(uri: vscode.Uri, encoding: string): Promise<string | null> {
  try {
    return await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { encoding });
  } catch {
    return null;
  }
}

/** Offers another program's version of a pattern when a save has replaced it. No grid need be open. */
export function watchDisk(context: vscode.ExtensionContext): vscode.Disposable {
  const { workspace } = vscode;
  const versions = new DiskVersions(context.workspaceState);
  /** A hook cannot stop a save, so what it is about to overwrite is held until afterward. */
  const overwritten = new WeakMap<vscode.TextDocument, Promise<string | null>>();
  const inStep = ({ uri, encoding }: vscode.TextDocument): void =>
    void versions.noteInStep(uri.toString(), () => readDisk(uri, encoding));

  return vscode.Disposable.from(
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // Here `isDirty` still tells of the moment before the change: this is a reload, or a first edit.
      if (contentChanges.length > 0 && !document.isDirty && isPatternDocument(document)) inStep(document);
    }),
    workspace.onWillSaveTextDocument((event) => {
      if (!isPatternDocument(event.document)) return;
      const { uri, encoding, isDirty } = event.document;
      const state = { text: event.document.getText(), isDirty };
      const theirs = versions.unseenChange(uri.toString(), state, () => readDisk(uri, encoding));
      overwritten.set(event.document, theirs);
      holdSave(event, theirs);
    }),
    workspace.onDidSaveTextDocument(async (document) => {
      if (!isPatternDocument(document)) return;
      const pending = overwritten.get(document);
      overwritten.delete(document);
      inStep(document);
      const theirs = await pending;
      // A read that comes too late for the hook can meet the file while the save has emptied it.
      if (!theirs) return;
      const name = fileNameOf(document.uri);
      warn(`Another program had changed ${name}, and saving has replaced its version with yours.`, {
        'Open Its Version': () => openNewPatternFile(context, name, theirs),
      });
    }),
    workspace.onDidCloseTextDocument(async (document) => {
      // A file that is being renamed closes too, and is still to be followed.
      if (isPatternDocument(document) && !document.isDirty && (await exists(document.uri)))
        await versions.forget(document.uri.toString());
    }),
    workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) void versions.move(oldUri.toString(), newUri.toString());
    }),
  );
}
