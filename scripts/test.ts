import { existsSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/core/base/refusal';
import { PROJECT_ROOT, temporaryFolder } from './setup/places';
import { LAYERS, readTally, type Tally, testFilesIn } from './setup/test-layers';

const USAGE = 'Usage: npm test -- [core] [host] [e2e] [FILE or FOLDER ...] [--grep PATTERN] [--bail]';

function foldersOf(layer: string): string[] {
  return LAYERS[layer].folders.map((folder) => join(PROJECT_ROOT, folder));
}

/** The test files of each chosen layer. Naming files of a layer narrows it to those. */
function chooseFiles(words: string[]): Map<string, string[]> {
  const layers = Object.keys(LAYERS);
  const named = words.filter((word) => !layers.includes(word)).flatMap(testFilesAt);
  const chosen = new Map<string, string[]>();
  for (const layer of layers) {
    const own = named.filter((file) => foldersOf(layer).some((folder) => file.startsWith(folder + sep)));
    if (own.length > 0) chosen.set(layer, own);
    else if (words.length === 0 || words.includes(layer))
      chosen.set(layer, foldersOf(layer).flatMap(testFilesIn));
  }
  const stray = named.find((file) => ![...chosen.values()].flat().includes(file));
  if (stray) throw new Error(`${stray} belongs to no layer of tests.`);
  return chosen;
}

function testFilesAt(word: string): string[] {
  const path = resolve(word);
  if (!existsSync(path)) throw new Error(`"${word}" is neither a layer nor a file.\n${USAGE}`);
  const files = statSync(path).isDirectory() ? testFilesIn(path) : [path];
  if (files.length === 0) throw new Error(`There are no tests in ${word}.`);
  return files;
}

async function runLayer(layer: string, run: () => Promise<boolean>, tallyFile: string): Promise<Tally> {
  console.log(`\n== ${layer} tests`);
  const start = Date.now();
  const succeeded = await run().catch((error: unknown) => {
    console.error(messageOf(error));
    return false;
  });
  const tally = readTally(tallyFile);
  if (tally.failed === 0 && (!succeeded || tally.passed === 0)) {
    console.error(
      `The ${layer} tests crashed, could not start or matched nothing. That counts as one failure.`,
    );
    tally.failed = 1;
  }
  console.log(`== ${layer} tests took ${Math.round((Date.now() - start) / 1000)} s`);
  return tally;
}

/** The layers that this platform cannot run, each with its reason. */
const leftOut: string[] = [];

async function runAll(): Promise<Tally> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string', short: 'g' }, bail: { type: 'boolean', short: 'b' } },
  });
  const tallies = temporaryFolder('tallies');
  // Every layer takes its copy of the build before any runs, so all of them test the same one.
  const prepared = [];
  for (const [layer, files] of chooseFiles(positionals)) {
    const { obstacle } = LAYERS[layer];
    if (obstacle) {
      const notice = `The ${layer} tests cannot run here: ${obstacle}`;
      if (positionals.length > 0) throw new Error(notice);
      leftOut.push(notice);
      continue;
    }
    const tallyFile = join(tallies, `${layer}.json`);
    const run =
      files.length > 0 ? await LAYERS[layer].prepare({ ...values, files }, tallyFile) : async () => false;
    prepared.push({ layer, run, tallyFile });
  }
  const total = { passed: 0, failed: 0 };
  for (const { layer, run, tallyFile } of prepared) {
    const { passed, failed } = await runLayer(layer, run, tallyFile);
    total.passed += passed;
    total.failed += failed;
    if (failed > 0 && values.bail) break;
  }
  return total;
}

void runAll()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    return { passed: 0, failed: 1 };
  })
  .then(({ passed, failed }) => {
    for (const notice of leftOut) console.log(`\n${notice}`);
    console.log(`\n${passed} passed, ${failed} failed`);
    process.exitCode = failed > 0 ? 1 : 0;
  });
