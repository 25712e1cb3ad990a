import * as vscode from 'vscode';
import { escapeMarkup } from '../../core/base';

export interface PageContent {
  /** The name of its script and style sheet in `dist`. */
  readonly bundle: string;
  readonly title: string;
  /** A worker that the page starts at once, to be fetched and started beside the bundle and not after it. */
  readonly worker?: string;
  /** Folders that it may fetch files from. */
  readonly roots?: readonly vscode.Uri[];
}

/** File text never goes into it: that travels in messages. */
export function pageHtml(webview: vscode.Webview, extensionUri: vscode.Uri, content: PageContent): string {
  const { title, worker } = content;
  const nonce = crypto.randomUUID().replaceAll('-', '');
  const dist = webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, 'dist')).toString();
  const bundle = escapeMarkup(`${dist}/${content.bundle}`);
  const preload = (worker ? [`${worker}.js`, 'kernels.json'] : [])
    .map((name) => `<link rel="preload" as="fetch" crossorigin href="${escapeMarkup(`${dist}/${name}`)}">`)
    .join('');
  const scripts = [...(worker ? ['first-worker'] : []), content.bundle]
    .map((name) => `<script defer nonce="${nonce}" src="${escapeMarkup(`${dist}/${name}.js`)}"></script>`)
    .join('');
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    `style-src ${webview.cspSource} 'nonce-${nonce}'`,
    `img-src ${webview.cspSource} data:`,
    `font-src ${webview.cspSource}`,
    `connect-src ${webview.cspSource}`,
  ].join('; ');
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${escapeMarkup(title)}</title>
    ${scripts}
    <link rel="stylesheet" href="${bundle}.css">
    ${preload}
  </head>
  <body data-dist="${escapeMarkup(dist)}" data-worker="${worker ?? ''}">
    <div id="root"></div>
  </body>
</html>`;
}
