import { EngineLimitError } from './engine';

export const MEGABYTE = 2 ** 20;

export const DEFAULT_MEMORY_BYTES = 512 * MEGABYTE;
/** Addresses must stay below 2^31, with room left over for samples. */
export const MOST_MEMORY_BYTES = 1900 * MEGABYTE;

/** An engine has run out of room, though another may yet have enough. */
export class OutOfRoomError extends EngineLimitError {}

export function outOfMemory(memoryBytes: number): OutOfRoomError {
  const limit = Number((memoryBytes / MEGABYTE).toPrecision(4));
  return new OutOfRoomError(
    `Out of memory: the pattern needs more than the limit of ${limit} MB to go on. ` +
      'It is intact, at the last generation reached.',
  );
}

export function tooWide(level: number): OutOfRoomError {
  return new OutOfRoomError(
    `The pattern reaches more than 2^${level} cells from the origin, too far to go on. ` +
      'It is intact, at the last generation reached.',
  );
}
