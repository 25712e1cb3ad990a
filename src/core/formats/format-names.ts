import type { Format, WritableFormat } from './document';

export const FORMAT_LABELS: Record<Format, string> = {
  plaintext: 'Plaintext',
  rle: 'RLE',
  life105: 'Life 1.05',
  life106: 'Life 1.06',
  macrocell: 'Macrocell',
  apgcode: 'apgcode',
  json: 'JSON',
};

/** The extension for a new file that holds such a text. */
export const FORMAT_EXTENSIONS: Readonly<Record<Format, string>> = {
  plaintext: 'cells',
  rle: 'rle',
  life105: 'lif',
  life106: 'life',
  macrocell: 'mc',
  apgcode: 'rle',
  json: 'rle',
};

const FORMAT_OF_EXTENSION = new Map<string, WritableFormat>([
  ['cells', 'plaintext'],
  ['txt', 'plaintext'],
  ['rle', 'rle'],
  ['lif', 'life105'],
  ['life', 'life106'],
  ['mc', 'macrocell'],
]);

/** The format that a file's extension asks for. */
export function formatForPath(path: string): WritableFormat | null {
  return FORMAT_OF_EXTENSION.get(/\.([a-z]+)$/i.exec(path)?.[1].toLowerCase() ?? '') ?? null;
}
