/* Patterns in the text editor: problems and their quick fixes. */

export * from './document-debouncer';
export * from './problem-range';
