/* Pattern files: a codec for each format, and the smallest rewrite of a text. */

export * from './apgcode';
export * from './codecs';
export * from './find';
export * from './read';
export * from './rewrite';
export * from './text';
export * from './write';
