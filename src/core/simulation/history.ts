import { type Field, walkSquares } from '../cells';

export interface Checkpoint {
  readonly generation: bigint;
  readonly cells: Field;
}

const MAX_CHECKPOINTS = 200;
/** Measured on V8: a leaf with its rows, which is more than a branch takes. */
const BYTES_PER_NODE = 320;

/** It stops counting soon after `most`. */
function bytesOf({ occupied, planes }: Field, most: number): number {
  const seen = new Set<number>();
  for (const cells of [occupied, ...planes])
    walkSquares(
      cells,
      undefined,
      ({ id }) => seen.size * BYTES_PER_NODE <= most && seen.size < seen.add(id).size,
    );
  return seen.size * BYTES_PER_NODE;
}

/** Generations to recompute from when going back. The start is always kept, and costs nothing. */
export class History {
  private later: (Checkpoint & { readonly bytes: number })[] = [];

  constructor(
    readonly start: Checkpoint,
    private readonly maxBytes: () => number,
  ) {}

  get bytes(): number {
    return this.later.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The last checkpoint at or before `generation`, or else the start. */
  before(generation: bigint): Checkpoint {
    return this.later.findLast((checkpoint) => checkpoint.generation <= generation) ?? this.start;
  }

  add(checkpoint: Checkpoint): void {
    if (this.before(checkpoint.generation).generation === checkpoint.generation) return;
    const bytes = bytesOf(checkpoint.cells, this.maxBytes());
    const after = this.later.findLastIndex(({ generation }) => generation < checkpoint.generation) + 1;
    // One that can never fit must not push out those that do.
    if (bytes <= this.maxBytes()) this.later.splice(after, 0, { ...checkpoint, bytes });
    while (this.later.length > MAX_CHECKPOINTS || this.bytes > this.maxBytes()) {
      this.later.splice(this.leastUseful(checkpoint.generation), 1);
    }
  }

  /** The one whose loss leaves the smallest gap for its distance from `now`: near ones stay dense. */
  private leastUseful(now: bigint): number {
    const scores = this.later.map(({ generation }, index) => {
      const previous = (this.later[index - 1] ?? this.start).generation;
      const next = this.later[index + 1]?.generation ?? generation;
      return Number(next - previous) / Math.abs(Number(now - generation));
    });
    return Math.max(0, scores.indexOf(Math.min(...scores)));
  }
}
