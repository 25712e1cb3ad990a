/* Immutable sets of cells in a shared quadtree, the states that they hold, and what can be done to both. */

export * from './bounds';
export * from './cells';
export * from './cells-builder';
export * from './combine';
export * from './field';
export * from './field-squares';
export * from './packing';
export * from './quadtree';
export * from './sampling';
export * from './transforms';
export * from './translate';
