import * as vscode from 'vscode';
import { SETTING_KEYS, type SettingKey, SETTINGS } from '../../core/contract';
import { hasWorkspace, storedSettings, storeSettings } from './settings-target';
import type { StoredSettings } from './settings-writer';

const SAVED = 'life.savedSettings';

/** The values that Reload Settings returns to. */
export class SettingsSnapshot {
  private readonly atOpening = storedSettings();

  constructor(private readonly context: vscode.ExtensionContext) {}

  private get state(): vscode.Memento {
    return hasWorkspace() ? this.context.workspaceState : this.context.globalState;
  }

  /** It takes its turn among the writes, so it sees each of them whole or not at all. */
  save(): Promise<void> {
    return storeSettings(async (stored) => {
      await this.state.update(SAVED, stored);
      return {};
    });
  }

  /** Returns whether there were saved values. */
  async reload(): Promise<boolean> {
    let saved: StoredSettings | undefined;
    await storeEvery((key) => ((saved ??= this.state.get(SAVED)) ?? this.atOpening)[key]);
    return saved !== undefined;
  }
}

/** Where the user's own settings differ from a default, the workspace has to state the default. */
export function resetSettings(): Promise<void> {
  const configuration = vscode.workspace.getConfiguration('life');
  const isOverridden = (key: SettingKey): boolean =>
    hasWorkspace() && configuration.inspect(key)?.globalValue !== undefined;
  return storeEvery((key) => (isOverridden(key) ? SETTINGS[key].fallback : undefined));
}

function storeEvery(valueOf: (key: SettingKey) => unknown): Promise<void> {
  return storeSettings(() => Object.fromEntries(SETTING_KEYS.map((key) => [key, valueOf(key)])));
}
