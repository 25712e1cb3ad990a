/* Keeps editors and their text in step: the editing session, its commits, and the sync that writes them. */

export * from './commit';
export * from './document-sync';
export * from './document-text';
export * from './frame';
export * from './session';
