/* Life 1.05, in blocks, and Life 1.06, in coordinates. */

export * from './life105';
export * from './life106';
export * from './notes';
export * from './rewrite';
