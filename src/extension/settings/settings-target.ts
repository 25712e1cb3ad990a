import * as vscode from 'vscode';
import { SETTING_KEYS } from '../../core/contract';
import { type SettingsChange, SettingsWriter, type StoredSettings } from './settings-writer';

/** Commands write to the workspace's settings, or to the user's where no writable folder is open. */
export function hasWorkspace(): boolean {
  const folder = vscode.workspace.workspaceFolders?.[0];
  return folder !== undefined && vscode.workspace.fs.isWritableFileSystem(folder.uri.scheme) !== false;
}

export function storedSettings(): StoredSettings {
  const configuration = vscode.workspace.getConfiguration('life');
  const entries = SETTING_KEYS.map((key) => {
    const levels = configuration.inspect(key);
    return [key, hasWorkspace() ? levels?.workspaceValue : levels?.globalValue];
  });
  return Object.fromEntries(entries) as StoredSettings;
}

const writer = new SettingsWriter({
  read: storedSettings,
  write: (key, value) => vscode.workspace.getConfiguration('life').update(key, value, !hasWorkspace()),
});

/** Every write of a setting goes through here, so that they happen in the order asked for. */
export function storeSettings(change: SettingsChange): Promise<void> {
  return writer.change(change);
}
