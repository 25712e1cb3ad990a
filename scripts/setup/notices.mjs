import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** These reach the .vsix without their dependencies: two fonts, and the runtime inside the WebAssembly. */
const EMBEDDED = ['@vscode/codicons', 'assemblyscript', 'hersheytext'];
/** The credit that the Hershey fonts ask for, which their package's license leaves out. */
const HERSHEY_CREDIT =
  'The Hershey fonts were created by Dr. A. V. Hershey at the U.S. National Bureau of Standards. The format of their data was created by James Hurt of Cognition, Inc.';
const PACKAGE_IMPORT = /\b(?:from|import)\s*\(?'((?:@[\w.-]+\/)?\w[\w.-]*)[^']*'/g;
const LICENSE_FILE = /^(licen[cs]e|notice|copying)/i;

/** The licenses of the libraries that src imports, and of those that they depend on. Run in the project's root. */
export function thirdPartyNotices() {
  const declared = readManifest('.').devDependencies;
  const names = new Set(importedPackages().filter((name) => name in declared && !EMBEDDED.includes(name)));
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const dependencies = Object.keys(readManifest(join('node_modules', name)).dependencies ?? {});
    dependencies.filter((each) => !each.startsWith('@types/')).forEach((each) => names.add(each));
  }
  const notices = [...new Set([...names, ...EMBEDDED])].sort().map(noticeOf);
  const preface =
    'This package includes parts of the following works, unmodified, each under its own license.';
  return `${[preface, ...notices, HERSHEY_CREDIT].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

function importedPackages() {
  return readdirSync('src', { recursive: true })
    .filter((name) => /\.(tsx?|css)$/.test(name))
    .flatMap((name) => [...readFileSync(join('src', name), 'utf8').matchAll(PACKAGE_IMPORT)])
    .map((match) => match[1]);
}

function noticeOf(name) {
  const folder = join('node_modules', name);
  const { version, license, repository, homepage } = readManifest(folder);
  const texts = readdirSync(folder)
    .filter((file) => LICENSE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no license, so it cannot be shipped.`);
  const source = repository?.url ?? repository ?? homepage ?? `the npm package ${name}`;
  return [`${name} ${version} (${license ?? 'see below'})\nSource code: ${source}`, ...texts].join('\n\n');
}

function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
