/* Macrocell, which spells out a shared quadtree. */

export * from './layout';
export * from './read';
export * from './rewrite';
export * from './write';
