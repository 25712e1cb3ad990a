/* Reads and writes the `life.*` settings. */

export * from './live-settings';
export * from './settings-snapshot';
export * from './settings-target';
