/* The claims that `Expect:` comments make, and their checking. */

export * from './check-expectation';
export * from './expectations';
export * from './parse-expectation';
