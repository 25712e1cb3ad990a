import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { ExtensionHosts } from '../../../scripts/setup/code-server';
import { eventually } from './eventually';

const START_LIMIT_MS = 60_000;

/** The extension hosts behind one window. */
export class ExtensionHost {
  private readonly fetched = new Set<string>();

  constructor(
    private readonly page: Page,
    private readonly hosts: ExtensionHosts,
    private readonly logsFolder: string,
  ) {
    page.context().on('request', (request) => {
      const url = new URL(request.url());
      if (url.pathname.endsWith('/vscode-remote-resource'))
        this.fetched.add(url.searchParams.get('path') ?? '');
    });
  }

  /** Whether the browser fetched this bundle of an extension, which only the web worker host does. */
  loadedInWebWorker(bundle: string): boolean {
    return [...this.fetched].some((path) => path.endsWith(`/${bundle}`));
  }

  /**
   * Ends the Node extension host abruptly, and waits for the new one that VS Code starts.
   * VS Code in a browser has no command that restarts it gently.
   */
  async restart(): Promise<void> {
    const before = this.processIds();
    assert.notEqual(before.length, 0, 'No extension host is running.');
    before.forEach((id) => process.kill(id, 'SIGKILL'));
    // After three crashes in five minutes VS Code asks first.
    const offer = this.page.getByRole('button', { name: 'Restart Remote Extension Host' });
    await eventually(async () => {
      if (await offer.isVisible()) await offer.click();
      const fresh = this.processIds().filter((id) => !before.includes(id));
      assert.ok(
        fresh.some((id) => this.hasStarted(id)),
        'VS Code started no new extension host.',
      );
    }, START_LIMIT_MS);
  }

  private hasStarted(processId: number): boolean {
    return readdirSync(this.logsFolder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('remoteexthost.log'))
      .map((name) => readFileSync(join(this.logsFolder, name), 'utf8').split(`pid ${processId} started`)[1])
      .some((sinceStart) => sinceStart?.includes('Eager extensions activated'));
  }

  /** Only those of this workbench's own server. */
  processIds(): number[] {
    return [...this.hosts.processIds];
  }
}
