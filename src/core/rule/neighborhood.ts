export type Shape =
  | 'moore'
  | 'vonNeumann'
  | 'hexagonal'
  | 'oneDimensional'
  | 'wolfram'
  | 'circular'
  | 'euclidean'
  | 'checkerboard'
  | 'alignedCheckerboard'
  | 'cross'
  | 'saltire'
  | 'star'
  | 'hash'
  | 'asterisk'
  | 'tripod'
  | 'gaussian'
  | 'custom'
  | 'weighted';

/** The cells that decide a cell's next state. `weightAt` spells them out. */
export interface Neighborhood {
  readonly shape: Shape;
  /** No neighbor is further than this along either axis. */
  readonly range: number;
  /** Whether a sum includes the cell itself. */
  readonly countsCenter: boolean;
  /** Only for the custom and weighted shapes: the square of side 2 × range + 1, row by row. */
  readonly weights?: Int8Array;
}

export const MOORE: Neighborhood = { shape: 'moore', range: 1, countsCenter: false };
