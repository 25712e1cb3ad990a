/* The custom editor: one webview for each tab, and what VS Code shows about it. */

export * from './editors';
export * from './grid';
export * from './grid-tabs';
export * from './revival';
export * from './text-context';
export * from './webview-page';
