/* These work in a page, a worker and Node alike. The command line is built with `cli/platform.ts` in their place. */

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** A message to oneself has none of the 4 ms delay that a browser gives nested timers. */
export function inNextTurn(work: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    work();
  };
  port2.postMessage(null);
}
