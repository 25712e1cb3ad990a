/** Why something cannot be done, worded for the user. */
export interface Refusal {
  readonly ok: false;
  readonly message: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
