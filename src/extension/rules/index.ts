/* Finds the `.rule` files that patterns name, and tells when one changes. */

export * from './places';
export * from './rule-files';
