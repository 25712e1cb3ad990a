/* Catagolue's codes for single objects. */

export * from './apgcode';
