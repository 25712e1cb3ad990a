/* What is kept about a run only while something shows it: ages, trails and statistics. */

export * from './ages';
export * from './observers';
export * from './statistics-summary';
export * from './trails';
