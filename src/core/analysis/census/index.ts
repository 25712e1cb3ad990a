/* Splits a generation into objects and counts them. */

export * from './census';
