/* Joins the document sync to VS Code's documents and saves. */

export * from './disk-watch';
export * from './file-memory';
export * from './open-document';
export * from './save-commands';
export * from './saves';
export * from './starting-patterns';
export * from './text-edits';
export * from './write-guards';
