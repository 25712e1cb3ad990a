// The library as it is shipped. Loaded file by file, the sources lose the constants that a bundle folds in.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const ROOT = join(__dirname, '../..');

execFileSync(process.execPath, ['esbuild.mjs'], { cwd: ROOT, stdio: 'inherit' });

export const library = createRequire(__filename)(
  join(ROOT, 'dist/library.js'),
) as typeof import('../../src/core');
