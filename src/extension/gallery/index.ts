/* Browse Patterns and Find Shape: the files that their page works through, and what a click in it does. */

export * from './revival';
