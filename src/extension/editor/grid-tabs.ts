import * as vscode from 'vscode';
import { OPTIONAL_VIEW_TYPE, VIEW_TYPE } from '../../core/contract';

export type GridTab = vscode.Tab & { readonly input: vscode.TabInputCustom };

export function isGridTab(tab: vscode.Tab | undefined): tab is GridTab {
  return (
    tab?.input instanceof vscode.TabInputCustom &&
    [VIEW_TYPE, OPTIONAL_VIEW_TYPE].includes(tab.input.viewType)
  );
}

export function gridTabs(): GridTab[] {
  return vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(isGridTab);
}
