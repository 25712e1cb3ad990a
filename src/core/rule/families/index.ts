/* One parser for each family of rules. */

export * from './generations';
export * from './life-like';
export * from './map';
export * from './marked';
export * from './range';
export * from './unrunnable';
export * from './wolfram';
