import * as vscode from 'vscode';
import { FIND_VIEW_TYPE, GALLERY_VIEW_TYPE } from '../../core/contract';
import type { Editors } from '../editor';
import { webviewTabs } from '../tabs';

/** When the extension host restarts, these pages stay on screen, unconnected. A gallery is opened anew. */
export async function reviveGalleries(
  context: vscode.ExtensionContext,
  editors: () => Promise<Editors>,
): Promise<void> {
  const galleries = webviewTabs(GALLERY_VIEW_TYPE);
  const orphans = [...galleries, ...webviewTabs(FIND_VIEW_TYPE)];
  if (galleries.length > 0)
    (await import('./gallery-panel')).reopenGalleries({ context, editors: await editors() }, galleries);
  if (orphans.length > 0) await vscode.window.tabGroups.close(orphans, true);
}
