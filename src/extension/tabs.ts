import * as vscode from 'vscode';
import { OPTIONAL_VIEW_TYPE, PATTERN_LANGUAGE_IDS, RULE_LANGUAGE, VIEW_TYPE } from '../core/contract';
import { until } from './events';

const TAB_WAIT_MS = 5000;

export type GridTab = vscode.Tab & { readonly input: vscode.TabInputCustom };

export function isGridTab(tab: vscode.Tab | undefined): tab is GridTab {
  return (
    tab?.input instanceof vscode.TabInputCustom &&
    [VIEW_TYPE, OPTIONAL_VIEW_TYPE].includes(tab.input.viewType)
  );
}

const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

export function gridTabs(): GridTab[] {
  return allTabs().filter(isGridTab);
}

export function loadedDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  const key = uri.toString();
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === key);
}

/** A document without edits can lag behind a change on disk, so its file is to be read instead. */
export function unsavedText(uri: vscode.Uri): string | undefined {
  const document = loadedDocument(uri);
  return document?.isDirty ? document.getText() : undefined;
}

/** A text in one of the pattern languages, or any other that is open in the grid. Old versions are left out. */
export function isPatternDocument({ uri, languageId }: vscode.TextDocument): boolean {
  if (uri.scheme === 'git') return false;
  if (PATTERN_LANGUAGE_IDS.includes(languageId)) return true;
  return tabsOf(uri).some(isGridTab);
}

export function uriOfTab({ input }: vscode.Tab): vscode.Uri | undefined {
  if (input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom) return input.uri;
  return input instanceof vscode.TabInputTextDiff ? input.modified : undefined;
}

export function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  return allTabs().filter((tab) => uriOfTab(tab)?.toString() === uri.toString());
}

export function activeUri(): vscode.Uri | undefined {
  const { activeTab } = vscode.window.tabGroups.activeTabGroup;
  return activeTab && uriOfTab(activeTab);
}

export function webviewTabs(viewType: string): vscode.Tab[] {
  return allTabs().filter(
    ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(viewType),
  );
}

/** A new panel calls itself active before VS Code has heard of it, so only the tabs can tell. */
export function untilPageIsActive(viewType: string): Promise<void> {
  const { onDidChangeTabs, onDidChangeTabGroups } = vscode.window.tabGroups;
  const isActive = (): boolean => webviewTabs(viewType).some((tab) => tab.isActive && tab.group.isActive);
  return until(isActive, [onDidChangeTabs, onDidChangeTabGroups], TAB_WAIT_MS);
}

/** A `.rule` file that another language has claimed is left to it. */
export function isRuleDocument(document: vscode.TextDocument): boolean {
  if (document.languageId === RULE_LANGUAGE.id) return true;
  if (document.languageId !== 'plaintext' || !document.uri.path.endsWith('.rule')) return false;
  return /^[\t ]*@RULE\b/m.test(document.getText());
}
