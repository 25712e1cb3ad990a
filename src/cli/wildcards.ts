import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import picomatch from 'picomatch';
import { byName } from './pattern-files';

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
