/* The engines that step cells, each in its own way. */

export * from './dense-engine';
export * from './extent';
export * from './hashlife-engine';
export * from './plain-engine';
export * from './sliced-engine';
export * from './sums-engine';
export * from './tile-engine';
