import * as vscode from 'vscode';
import type { TextEdit } from '../../core/formats/text/document';

/** One undo step. VS Code refuses it if the document has changed since this version of it. */
export async function applyEdits(
  document: vscode.TextDocument,
  edits: readonly TextEdit[],
): Promise<boolean> {
  return vscode.workspace.applyEdit(workspaceEditOf(document, edits));
}

export function replaceText(document: vscode.TextDocument, text: string): Promise<boolean> {
  return applyEdits(document, [{ start: 0, end: document.getText().length, text }]);
}

export function sameButForLineEnds(a: string, b: string): boolean {
  return a === b || a.replaceAll('\r\n', '\n') === b.replaceAll('\r\n', '\n');
}

export function workspaceEditOf(
  document: vscode.TextDocument,
  edits: readonly TextEdit[],
): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const { start, end, text } of edits) {
    edit.replace(document.uri, new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
  }
  return edit;
}
