import { Cells, packCells, unpackCells } from '../cells';

/*
 * Messages are JSON with typed arrays. A bigint is not JSON, and the ids in a tree of cells mean something
 * only in the thread that made them, so both travel wrapped.
 */

function mapValues(value: object, convert: (inner: unknown) => unknown): unknown {
  if (ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map(convert);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, convert(inner)]));
}

/** The page only hands most cells on, between host and worker, so they are unpacked when first looked at. */
class PackedCells extends Cells {
  private unpacked: Cells | undefined;

  constructor(readonly bytes: Uint8Array) {
    super();
  }

  get root(): Cells['root'] {
    return (this.unpacked ??= unpackCells(this.bytes)).root;
  }
}

export function toWire(value: unknown): unknown {
  if (typeof value === 'bigint') return { $bigint: value.toString() };
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Error) return { $error: value.message };
  if (!(value instanceof Cells)) return mapValues(value, toWire);
  // A copy, because a port may take away the bytes that it is given.
  return { $cells: value instanceof PackedCells ? value.bytes.slice() : packCells(value) };
}

export function fromWire(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('$bigint' in value) return BigInt(value.$bigint as string);
  if ('$error' in value) return new Error(value.$error as string);
  return '$cells' in value ? new PackedCells(value.$cells as Uint8Array) : mapValues(value, fromWire);
}

/** Arrays this large are frames, packed cells or exports, which their sender is done with. */
const MOVABLE_BYTES = 16_384;

function largeBuffers(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value))
    return value.byteLength >= MOVABLE_BYTES ? [value.buffer as ArrayBuffer] : [];
  if (typeof value !== 'object' || value === null) return [];
  // The sender goes on running its rule, whose tree or weights can be as large.
  return 'neighborhood' in value && 'key' in value ? [] : Object.values(value).flatMap(largeBuffers);
}

/** The buffers that go with a message between a page and its worker, and need not be copied. */
export function movableBuffers(message: unknown): ArrayBuffer[] {
  return [...new Set(largeBuffers(message))];
}
