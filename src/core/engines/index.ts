/* Engines evolve a field. `createEngine` gives one that picks the fastest way as it goes. */

export { createEngine, createLoneTileEngine, createShortRunEngine } from './choice';
export { type Engine, EngineLimitError, type ShouldYield, yieldAfter } from './engine';
export { DEFAULT_MEMORY_BYTES, MEGABYTE, MOST_MEMORY_BYTES } from './limits';
export { createPlainEngine, type LoneTileEngine } from './steppers';
export { supplyKernels } from './programs';
