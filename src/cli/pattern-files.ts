import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isEmpty } from '../core/cells';
import { endingIn, findPattern, looksLikePattern, OWN_EXTENSIONS, SHARED_EXTENSIONS } from '../core/formats';
import { readText } from './input';
import { ifPossible, isFolder, isOrdinaryFile } from './system';

const PATTERN_ENDING = endingIn(OWN_EXTENSIONS, { gzip: true });
/** Other kinds of file end in these too. */
const SHARED_ENDING = endingIn(SHARED_EXTENSIONS, { gzip: true });

/** Made at each use, since the first collator takes as long as all the rest of a short call. */
const byName = (): Intl.Collator['compare'] => new Intl.Collator('en', { numeric: true }).compare;

export const NO_PATTERN_FILE = 'There is no pattern file in this folder.';

type FileTest = (file: string) => boolean | Promise<boolean>;

/** The files that a call names. A folder with no pattern is listed in their place, to be reported in its turn. */
export async function patternFilesIn(
  paths: readonly string[],
  isWanted: FileTest = isPatternFile,
): Promise<{ files: string[]; emptyFolders: Set<string> }> {
  const files: string[] = [];
  const emptyFolders = new Set<string>();
  for (const path of paths) {
    const found = await patternFilesAt(path, isWanted);
    if (found.length === 0) emptyFolders.add(path);
    for (const file of found.length > 0 ? found : [path]) files.push(file);
  }
  return { files, emptyFolders };
}

/** A folder's pattern files, at any depth. Anything else, an unreadable folder too, is its own only file. */
async function patternFilesAt(
  path: string,
  isWanted: FileTest,
  visited = new Set<string>(),
): Promise<string[]> {
  const names = path === '-' ? undefined : ifPossible(() => readdirSync(path));
  if (!names) return [path];
  if (visited.has(realpathSync(path))) return [];
  visited.add(realpathSync(path));
  const files: string[] = [];
  for (const name of names.sort(byName())) {
    const child = join(path, name);
    if (name.startsWith('.') || name === 'node_modules') continue;
    if (isFolder(child)) files.push(...(await patternFilesAt(child, isWanted, visited)));
    else if (await isWanted(child)) files.push(child);
  }
  return files;
}

/** By its name, or by a glance where the name leaves it open. One that cannot be read is kept, to be reported. */
export async function isPatternFile(file: string): Promise<boolean> {
  return (
    PATTERN_ENDING.test(file) ||
    (SHARED_ENDING.test(file) && (await readText(file).then(looksLikePattern, () => true)))
  );
}

/** Whatever its name. Many a text reads as a board on which nothing lives, and that is no hand-in. */
export async function readsAsPattern(file: string): Promise<boolean> {
  const text = isOrdinaryFile(file) ? await readText(file).catch(() => '') : '';
  const result = findPattern(text);
  return result.ok
    ? !isEmpty(result.document.pattern.cells.occupied) || looksLikePattern(text)
    : looksLikePattern(text);
}

/** Windows shells leave `*.rle` to the program. A path that exists, or that matches nothing, stays as it is. */
export async function expandWildcards(path: string): Promise<string[]> {
  const mask = basename(path);
  if (!/[*?]/.test(mask) || !path.endsWith(mask) || existsSync(path)) return [path];
  const { default: picomatch } = await import('picomatch');
  // Only * and ? are wild, as on Windows, where brackets and braces are common in names.
  const matches = picomatch(mask.replace(/[\\!"()[\]{}|+@]/g, '\\$&'), { nocase: true, windows: false });
  const names = ifPossible(() => readdirSync(dirname(path)))?.filter((name) => matches(name)) ?? [];
  return names.length === 0 ? [path] : names.sort(byName()).map((name) => path.slice(0, -mask.length) + name);
}
