import * as vscode from 'vscode';
import { checkSettings, type Settings } from '../../core/contract';
import { warn } from '../notices';

/** The settings in force, always valid. Each bad value is reported once. */
export class LiveSettings implements vscode.Disposable {
  private reported: readonly string[] = [];
  current = this.read();
  private readonly listener: vscode.Disposable;

  constructor(changed: (previous: Settings) => void) {
    this.listener = vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('life')) return;
      const previous = this.current;
      this.current = this.read();
      changed(previous);
    });
  }

  dispose(): void {
    this.listener.dispose();
  }

  private read(): Settings {
    const configuration = vscode.workspace.getConfiguration('life');
    const { settings, faults } = checkSettings((key) => configuration.get(key));
    const fresh = faults.filter((fault) => !this.reported.includes(fault));
    this.reported = faults;
    if (fresh.length > 0) {
      warn(fresh.join(' '), {
        'Open Settings': () => vscode.commands.executeCommand('workbench.action.openSettings', 'life.'),
      });
    }
    return settings;
  }
}
