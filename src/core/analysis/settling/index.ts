/* Finds, and proves, what a run settles into and when. */

export * from './identify';
export * from './measures';
export * from './settling';
export * from './settling-search';
export * from './settling-watch';
