import * as vscode from 'vscode';
import { COMPARE_VIEW_TYPE } from '../../core/contract';
import { webviewTabs } from '../tabs';

/** When the extension host restarts, comparisons stay on screen and follow nothing. Each is opened anew. */
export async function reviveComparisons(context: vscode.ExtensionContext): Promise<void> {
  const orphans = webviewTabs(COMPARE_VIEW_TYPE);
  if (orphans.length === 0) return;
  const { reopenComparisons } = await import('./compare-commands');
  await reopenComparisons(context, orphans);
  await vscode.window.tabGroups.close(orphans, true);
}
