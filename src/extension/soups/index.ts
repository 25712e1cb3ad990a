/* Search Soups: its panel, which loads on demand, and the soups that it opens. */

export * from './revival';
