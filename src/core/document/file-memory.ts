/** The part of VS Code's workspace state that is needed here. */
export interface Store {
  keys(): readonly string[];
  get<T>(key: string): T | undefined;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** Tells texts apart without keeping them. Fingerprints are stored, so the formula must never change. */
export function fingerprintOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

/** Where `uri` is once the file or folder `from` has become `to`. */
export function movedUri(uri: string, from: string, to: string): string {
  return uri === from || uri.startsWith(`${from}/`) ? to + uri.slice(from.length) : uri;
}

/** One value for each file, which outlives the editor, the extension host and the window. */
export class FileMemory<T> {
  constructor(
    private readonly store: Store,
    private readonly prefix: string,
  ) {}

  uris(): string[] {
    return this.store
      .keys()
      .flatMap((key) => (key.startsWith(this.prefix) ? key.slice(this.prefix.length) : []));
  }

  get(uri: string): T | undefined {
    return this.store.get<T>(this.prefix + uri);
  }

  set(uri: string, value: T | undefined): void {
    void this.store.update(this.prefix + uri, value);
  }

  /** Follows a file, or every file in a folder, to its new name. */
  move(from: string, to: string): void {
    for (const uri of this.uris()) {
      const moved = movedUri(uri, from, to);
      if (moved === uri) continue;
      this.set(moved, this.get(uri));
      this.set(uri, undefined);
    }
  }
}
