import * as vscode from 'vscode';
import { RefusalError } from '../../core/base';
import type { Shelf } from '../../core/document';

/** Keeps long starting patterns as files in the extension's own storage. */
export function storageShelf({ storageUri, globalStorageUri }: vscode.ExtensionContext): Shelf {
  const { fs } = vscode.workspace;
  return {
    // The place is a whole URI, since a second window on the workspace is given another folder.
    async put(text) {
      const uri = vscode.Uri.joinPath(storageUri ?? globalStorageUri, 'starts', `${crypto.randomUUID()}.txt`);
      await fs.writeFile(uri, new TextEncoder().encode(text));
      return uri.toString();
    },
    async get(place) {
      const uri = vscode.Uri.parse(place);
      const bytes = await fs.readFile(uri).then(undefined, () => {
        throw new RefusalError(`The starting pattern was kept as ${uri.fsPath}, which cannot be read now.`);
      });
      return new TextDecoder().decode(bytes);
    },
    remove: async (place) => fs.delete(vscode.Uri.parse(place)),
  };
}
