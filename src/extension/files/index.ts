/* Reading, creating and exporting files, through `vscode.workspace.fs` alone. */

export * from './export-pattern';
export * from './file-access';
export * from './import-pattern';
export * from './library';
export * from './new-file';
export * from './save-dialog';
export * from './workspace-library';
