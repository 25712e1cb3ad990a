/** Why something cannot be done, worded for the user. */
export interface Refusal {
  readonly ok: false;
  readonly message: string;
}

/** A refusal that is thrown. It is the only error that users are shown as an answer: any other is a bug. */
export class RefusalError extends Error {
  override readonly name = 'RefusalError';

  /** Bad text is refused with its place, counted from 1. */
  constructor(
    message: string,
    readonly line: number | null = null,
    readonly column: number | null = null,
  ) {
    super(message);
  }
}

/** Gives what the work refuses as a result, which can cross to another thread. */
export function refusing<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof RefusalError) return { ok: false, message: error.message };
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
