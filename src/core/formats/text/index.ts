/* Lines, edits and problems of a text, whatever its format. */

export * from './assemble';
export * from './board';
export * from './cell-collector';
export * from './cell-states';
export * from './comments';
export * from './document';
export * from './limits';
export * from './lines';
export * from './numbers';
export * from './problems';
export * from './runs';
export * from './stated-rule';
export * from './text-editor';
export * from './text-edits';
