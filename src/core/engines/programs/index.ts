/* What a rule is compiled to, and the WebAssembly kernels that run it. */

export * from './kernel';
export * from './rule-program';
export * from './sum-terms';
