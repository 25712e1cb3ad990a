/* Catagolue's random soups: making them, running them until they settle, and tallying what is left. */

export * from './crew';
export * from './search';
export * from './soup';
export * from './tally';
