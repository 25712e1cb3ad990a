import * as vscode from 'vscode';
import { extensionFor, readPattern } from '../../core/formats';
import { fileNameOf } from './file-access';
import { openNewPatternFile } from './new-file';

/** VS Code can save an untitled grid empty, or not at all, so a grid is only ever given a real file. */
export async function openUntitledAsFile(
  context: vscode.ExtensionContext,
  document: vscode.TextDocument,
): Promise<void> {
  const { uri } = document;
  const text = document.getText();
  // `code new.cells` opens an untitled document that already has its path.
  if (uri.path.startsWith('/')) {
    const base = vscode.workspace.workspaceFolders?.[0].uri ?? vscode.Uri.file('/');
    return openNewPatternFile(
      context,
      fileNameOf(uri),
      text,
      vscode.Uri.joinPath(base.with({ path: uri.path }), '..'),
    );
  }
  const read = readPattern(text);
  return openNewPatternFile(
    context,
    `pattern.${extensionFor(read.ok ? read.document.format : 'plaintext')}`,
    text,
  );
}
