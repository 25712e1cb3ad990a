/*
 * Stands in for `core/base/platform.ts`, and for the global `performance`. Node loads the web's versions of these
 * on first use, and together they would be a fifth of a short call.
 */

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(base64, 'base64');
}

export function inNextTurn(work: () => void): void {
  setImmediate(work);
}

export const performance = { now: (): number => 1000 * process.uptime() };
