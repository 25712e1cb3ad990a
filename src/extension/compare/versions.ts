import * as vscode from 'vscode';
import { describeUnreadable } from '../../core/contract/compare-messages';
import { readPatternBytes } from '../../core/formats/find/find-pattern';
import { messageOf } from '../../core/wording/refusal';
import type { Refusal } from '../../core/wording/refusal';
import { loadedDocument } from '../files/file-access';

export type Loaded = { readonly ok: true; readonly text: string } | Refusal;

/** One side of a comparison. */
export interface Version {
  /** Equal for the same version of the same file. */
  readonly key: string;
  readonly label: string;
  load(): Promise<Loaded>;
  /** Calls back when `load` may give something new. */
  watch(changed: () => void): vscode.Disposable;
}

/** A file as it stands, unsaved edits included. */
export function workingVersion(uri: vscode.Uri, label: string): Version {
  const key = uri.toString();
  return {
    key,
    label,
    async load() {
      const document = loadedDocument(uri);
      // A clean document can lag behind a change on disk.
      if (document?.isDirty) return { ok: true, text: document.getText() };
      try {
        return await textOfBytes(label, await vscode.workspace.fs.readFile(uri));
      } catch (error) {
        return { ok: false, message: `${label} cannot be read. ${messageOf(error)}` };
      }
    },
    watch(changed) {
      const check = (other: vscode.Uri): void => (other.toString() === key ? changed() : undefined);
      const watcher = vscode.workspace.createFileSystemWatcher(
        new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
      );
      return vscode.Disposable.from(
        watcher,
        watcher.onDidCreate(check),
        watcher.onDidChange(check),
        watcher.onDidDelete(check),
        vscode.workspace.onDidChangeTextDocument(({ document }) => check(document.uri)),
      );
    },
  };
}

export async function textOfBytes(label: string, bytes: Uint8Array): Promise<Loaded> {
  const read = await readPatternBytes(bytes);
  if (read.ok) return { ok: true, text: read.document.text };
  return { ok: false, message: describeUnreadable(label, read.problem) };
}
