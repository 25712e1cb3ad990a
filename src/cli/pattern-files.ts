import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { endingIn, looksLikePattern, OWN_EXTENSIONS, SHARED_EXTENSIONS } from '../core/formats';
import { readText } from './input';

const PATTERN_ENDING = endingIn(OWN_EXTENSIONS, { gzip: true });
/** Other kinds of file end in these too. */
const SHARED_ENDING = endingIn(SHARED_EXTENSIONS, { gzip: true });

const byName = new Intl.Collator('en', { numeric: true }).compare;

export const NO_PATTERN_FILE = 'There is no pattern file in this folder.';

/** The files that a call names. A folder with no pattern is listed in their place, to be reported in its turn. */
export async function patternFilesIn(
  paths: readonly string[],
  onPassedOver: (file: string) => void = () => undefined,
): Promise<{ files: string[]; emptyFolders: Set<string> }> {
  const files: string[] = [];
  const emptyFolders = new Set<string>();
  for (const path of paths) {
    const found = await patternFilesAt(path, onPassedOver);
    if (found.length === 0) emptyFolders.add(path);
    for (const file of found.length > 0 ? found : [path]) files.push(file);
  }
  return { files, emptyFolders };
}

/** A folder's pattern files, at any depth. Anything else, an unreadable folder too, is its own only file. */
async function patternFilesAt(
  path: string,
  onPassedOver: (file: string) => void,
  visited = new Set<string>(),
): Promise<string[]> {
  if (path === '-') return [path];
  let names: string[];
  try {
    names = readdirSync(path);
  } catch {
    return [path];
  }
  if (visited.has(realpathSync(path))) return [];
  visited.add(realpathSync(path));
  const files: string[] = [];
  for (const name of names.sort(byName)) {
    const child = join(path, name);
    if (name.startsWith('.') || name === 'node_modules') continue;
    if (isFolder(child)) files.push(...(await patternFilesAt(child, onPassedOver, visited)));
    else if (PATTERN_ENDING.test(name) || (SHARED_ENDING.test(name) && (await mayHoldPattern(child))))
      files.push(child);
    else onPassedOver(child);
  }
  return files;
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A file that cannot be read is kept, so that it is reported and not passed over. */
function mayHoldPattern(file: string): Promise<boolean> {
  return readText(file).then(looksLikePattern, () => true);
}

/** Windows shells leave `*.rle` to the program. A path that exists, or that matches nothing, stays as it is. */
export function expandWildcards(path: string): string[] {
  const mask = basename(path);
  if (!/[*?]/.test(mask) || !path.endsWith(mask) || existsSync(path)) return [path];
  // Only * and ? are wild, as on Windows, where brackets and braces are common in names.
  const matches = picomatch(mask.replace(/[\\!"()[\]{}|+@]/g, '\\$&'), { nocase: true, windows: false });
  const names = namesIn(dirname(path)).filter((name) => matches(name));
  return names.length === 0 ? [path] : names.sort(byName).map((name) => path.slice(0, -mask.length) + name);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
