import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText, MAX_TEXT_SIZE, TOO_LARGE } from '../core/formats';
import { faultyRule, type Rule, ruleFileName, type RuleLookup, ruleOfFile, ruleSearch } from '../core/rule';
import { systemFailure, UsageError } from './failure';
import type { Call } from './flags';

/** By path. Many patterns may share one rule. */
const compiled = new Map<string, Rule>();

/** Looks beside the files, and then in each folder of `--rules`. Standard input lies in the working folder. */
export function rulesFor(files: readonly string[], call: Call): RuleLookup {
  const given = call.all('rules');
  const stray = given.find((folder) => !isKind(folder, 'isDirectory'));
  if (stray !== undefined) throw new UsageError(`--rules: "${stray}" is not a folder.`);
  const folders = [...new Set([...files.map(dirname), ...given])];
  const places = [
    'beside the file',
    ...(given.length > 0 ? given.map((folder) => `in ${folder}`) : ['in a folder given with --rules']),
  ];
  return ruleSearch((name) => {
    const path = folders
      .map((folder) => join(folder, ruleFileName(name)))
      .find((file) => isKind(file, 'isFile'));
    if (path === undefined) return undefined;
    if (!compiled.has(path)) compiled.set(path, readRuleFile(name, path));
    return compiled.get(path);
  }, places);
}

function isKind(path: string, kind: 'isFile' | 'isDirectory'): boolean {
  try {
    return statSync(path)[kind]();
  } catch {
    return false;
  }
}

function readRuleFile(name: string, path: string): Rule {
  try {
    if (statSync(path).size > MAX_TEXT_SIZE) return faultyRule(name, `${path}: ${TOO_LARGE}`);
    return ruleOfFile(name, decodeText(readFileSync(path)), path);
  } catch (error) {
    return faultyRule(name, systemFailure(`Cannot read ${path}`, error).message);
  }
}
