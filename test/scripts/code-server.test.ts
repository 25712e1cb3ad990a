import assert from 'node:assert/strict';
import { ExtensionHosts } from '../../scripts/setup/code-server';

describe("code-server's output", () => {
  it('tells which extension hosts run, and which died rather than ended', () => {
    const hosts = new ExtensionHosts();
    const deaths: string[] = [];
    hosts.onDeath = (cause) => deaths.push(cause);
    const log = (id: number, text: string) =>
      hosts.read(`[10:00:00] [ExtensionHostConnection] <${id}> ${text}`);
    for (const id of [11, 12, 13, 14]) log(id, 'Launched Extension Host Process.');
    log(11, 'Extension Host Process exited with code: 0, signal: null.');
    log(12, 'Extension Host Process exited with code: null, signal: SIGKILL.');
    log(13, 'Extension Host Process exited with code: 7, signal: null.');
    assert.deepEqual([[...hosts.processIds], deaths], [[14], ['SIGKILL', 'exit code 7']]);
  });
});
