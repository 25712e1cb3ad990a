/* A matrix of cells in JSON, as students’ programs write it. */

export * from './json';
