/* Finds each place where a shape stands in a pattern, in any orientation and phase. */

export * from './find-shape';
export * from './needle';
