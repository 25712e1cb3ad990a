import * as vscode from 'vscode';
import { SOUPS_VIEW_TYPE } from '../../core/contract';
import { webviewTabs } from '../tabs';

/** When the extension host restarts, the panel stays on screen and can open nothing. It is opened anew. */
export async function reviveSoupSearch(context: vscode.ExtensionContext): Promise<void> {
  const orphan = webviewTabs(SOUPS_VIEW_TYPE).at(0);
  if (!orphan) return;
  const { showSoupSearch } = await import('./soups-panel');
  showSoupSearch(context, undefined, { viewColumn: orphan.group.viewColumn, preserveFocus: true });
  await vscode.window.tabGroups.close(orphan, true);
}
