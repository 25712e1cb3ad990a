/* Plaintext, where each character is a cell. */

export * from './fields';
export * from './read';
export * from './rewrite';
export * from './write';
