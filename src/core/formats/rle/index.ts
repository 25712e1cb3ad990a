/* Run-length encoding, the format of forums and of Golly. */

export * from './detect';
export * from './read';
export * from './rewrite';
export * from './write';
