import * as vscode from 'vscode';
import { briefCount } from '../../core/base';
import { CONTEXT, traitsOf } from '../../core/contract';
import { isAdvancing, type Status } from '../../core/simulation';

/** Shows the active grid's state in the status bar, and in the context key that enables commands. */
export class StatusDisplay implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('life.status', vscode.StatusBarAlignment.Left);
  private ruleKey: string | undefined;
  private wasAdvancing: boolean | undefined;

  constructor() {
    this.item.name = 'Game of Life';
    this.item.command = 'life.goToGeneration';
    this.item.tooltip = 'Go to Generation…';
  }

  show(status: Status | null): void {
    if (status) {
      this.item.text = `Generation ${briefCount(status.generation)} · Population ${briefCount(status.population)}`;
      this.item.show();
    } else {
      this.item.hide();
    }
    if (status && status.world.rule.key !== this.ruleKey) {
      this.ruleKey = status.world.rule.key;
      void vscode.commands.executeCommand('setContext', CONTEXT.rule, traitsOf(status.world.rule));
    }
    if (this.wasAdvancing === isAdvancing(status)) return;
    this.wasAdvancing = isAdvancing(status);
    void vscode.commands.executeCommand('setContext', CONTEXT.running, this.wasAdvancing);
  }

  dispose(): void {
    this.item.dispose();
  }
}
