/* Finds a pattern within other text, such as a post or a page. */

export * from './decode';
export * from './find-pattern';
export * from './glance';
