/* What is kept about a run only while something shows it: ages and statistics. */

export * from './ages';
export * from './observers';
export * from './statistics-summary';
