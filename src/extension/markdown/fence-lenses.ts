import * as vscode from 'vscode';
import { OPEN_SNIPPET_COMMAND } from '../../core/contract';
import { findFences } from './fences';

export function fenceLenses(document: vscode.TextDocument): vscode.CodeLens[] {
  return findFences(document.getText()).map(
    ({ line }) =>
      new vscode.CodeLens(document.lineAt(line).range, {
        title: 'Open in Life Editor',
        tooltip: 'Open a copy of this pattern as a new file',
        command: OPEN_SNIPPET_COMMAND,
        arguments: [document.uri.toString(), line, 0],
      }),
  );
}
