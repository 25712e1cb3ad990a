import { type HostApi, openChannel, type ViewApi } from '../../core/contract';

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

const vscode = acquireVsCodeApi();
const served: Partial<ViewApi> = {};

export const host = openChannel<HostApi>(
  {
    post: (message) => vscode.postMessage(message),
    listen: (receive) => window.addEventListener('message', (event) => receive(event.data)),
  },
  served,
);

/** The page's functions are added late, because they themselves call the host. */
export function serveHost(api: ViewApi): void {
  Object.assign(served, api);
  void host.ready();
}
