/* Compare: two versions of a pattern in one panel. */

export * from './revival';
