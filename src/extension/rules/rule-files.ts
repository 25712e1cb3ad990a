import * as vscode from 'vscode';
import {
  decodeBytes,
  decodeText,
  findPattern,
  MAX_TEXT_SIZE,
  readPattern,
  type ReadResult,
} from '../../core/formats';
import { type Rule, type RuleLookup, ruleOfFile, ruleSearch, ruleWithoutFile } from '../../core/rule';
import { candidatesFor, namedFolders, placesInWords } from './places';

/** A rule file is compiled once a burst of typing, not once a key. */
const CHANGE_DELAY_MS = 250;
const SEARCH_DELAY_MS = 1000;
const MAX_COMPILED = 8;

const changes = new vscode.EventEmitter<void>();
/** Fires when reading a pattern again may give it another rule. */
export const onDidChangeRules = changes.event;

interface Search {
  readonly name: string;
  readonly folder: vscode.Uri;
  /** Undefined where there is no file. */
  readonly rule: Rule | undefined;
}

/** By a pattern's folder and its rule's name, until any rule file changes. */
let found = new Map<string, Search>();
/** By the file's URI. It outlives `found`, since most changes are to some other file. */
const compiled = new Map<string, { readonly source: string; readonly rule: Rule }>();
/** By the folder that each watches. None is made until a pattern names a rule. */
const watchers = new Map<string, vscode.Disposable>();
let changeTimer: ReturnType<typeof setTimeout> | undefined;
let searchTimer: ReturnType<typeof setTimeout> | undefined;

/** Reads the pattern that lies at `uri`, with its rule. `read` may be `findPattern`. */
export function readWithRule(uri: vscode.Uri, text: string, read = readPattern): Promise<ReadResult> {
  return withRuleFiles(uri, (files) => read(text, files));
}

/** The same for a file's bytes, in which the pattern may be packed or stand among other text. */
export async function readBytesWithRule(uri: vscode.Uri, bytes: Uint8Array): Promise<ReadResult> {
  const decoded = await decodeBytes(bytes);
  return decoded.ok ? readWithRule(uri, decoded.text, findPattern) : decoded;
}

/** Gives `work` the rules that a pattern at `uri` can name. It is done again if it asks for a file not yet fetched. */
export async function withRuleFiles<T>(uri: vscode.Uri, work: (files: RuleLookup) => T): Promise<T> {
  const folder = vscode.Uri.joinPath(uri.with({ path: uri.path || '/' }), '..');
  const keyOf = (name: string): string => `${folder.toString()} ${name}`;
  for (;;) {
    const known = found;
    const wanted = new Set<string>();
    const result = work((name) => {
      if (known.has(keyOf(name)))
        return ruleSearch(() => known.get(keyOf(name))?.rule, placesInWords())(name);
      wanted.add(name);
      return { ok: true, rule: ruleWithoutFile(name) };
    });
    if (wanted.size === 0) return result;
    watch(folder);
    for (const name of wanted) known.set(keyOf(name), { name, folder, rule: await fetchRule(name, folder) });
  }
}

export function stopWatchingRules(): void {
  clearTimeout(changeTimer);
  clearTimeout(searchTimer);
  for (const watcher of watchers.values()) watcher.dispose();
  watchers.clear();
}

/** The file that a pattern in that folder means by a rule's name, not yet compiled. */
export async function ruleFileNamed(
  name: string,
  folder: vscode.Uri,
): Promise<{ uri: vscode.Uri; source: string } | undefined> {
  for await (const uri of candidatesFor(name, folder)) {
    const source = await sourceAt(uri);
    // Other languages have files that end in `.rule` too.
    if (source !== undefined && /^\s?[\t ]*@(?:RULE|TABLE|TREE)\b/im.test(source)) return { uri, source };
  }
  return undefined;
}

async function fetchRule(name: string, folder: vscode.Uri): Promise<Rule | undefined> {
  const file = await ruleFileNamed(name, folder);
  if (!file) return undefined;
  const { uri, source } = file;
  const key = uri.toString();
  const known = compiled.get(key);
  const rule =
    known?.source === source ? known.rule : ruleOfFile(name, source, vscode.workspace.asRelativePath(uri));
  compiled.delete(key);
  compiled.set(key, { source, rule });
  if (compiled.size > MAX_COMPILED) compiled.delete([...compiled.keys()][0]);
  return rule;
}

/** Unsaved edits included. A clean document can lag behind a change on disk. */
async function sourceAt(uri: vscode.Uri): Promise<string | undefined> {
  const edited = vscode.workspace.textDocuments.find(
    (document) => document.isDirty && document.uri.toString() === uri.toString(),
  );
  if (edited) return edited.getText();
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    return size > MAX_TEXT_SIZE ? undefined : decodeText(await vscode.workspace.fs.readFile(uri));
  } catch {
    return undefined;
  }
}

function changed(): void {
  clearTimeout(changeTimer);
  changeTimer = setTimeout(() => {
    found = new Map();
    changes.fire();
  }, CHANGE_DELAY_MS);
}

/** A folder that comes or goes is one event, which names none of its files. So any event may have moved a rule. */
function searchAgain({ path }: vscode.Uri): void {
  if (path.includes('/.git/')) return;
  searchTimer ??= setTimeout(() => {
    searchTimer = undefined;
    for (const { name, folder, rule } of found.values())
      void fetchRule(name, folder).then((now) => now?.key !== rule?.key && changed());
  }, SEARCH_DELAY_MS);
}

function watch(beside: vscode.Uri): void {
  if (watchers.size === 0) watchers.set('workspace', watchWorkspace());
  for (const folder of namedFolders(beside))
    if (!watchers.has(folder.toString()))
      watchers.set(folder.toString(), watchFiles(new vscode.RelativePattern(folder, '*.rule')));
}

function watchWorkspace(): vscode.Disposable {
  const check = ({ uri }: vscode.TextDocument): void => (uri.path.endsWith('.rule') ? changed() : undefined);
  const anything = vscode.workspace.createFileSystemWatcher('**', false, true, false);
  return vscode.Disposable.from(
    watchFiles('**/*.rule'),
    anything,
    anything.onDidCreate(searchAgain),
    anything.onDidDelete(searchAgain),
    vscode.workspace.onDidChangeTextDocument(({ document }) => check(document)),
    vscode.workspace.onDidCloseTextDocument(check),
    vscode.workspace.onDidChangeWorkspaceFolders(changed),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('life.rulePaths')) changed();
    }),
  );
}

function watchFiles(pattern: vscode.GlobPattern): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(pattern);
  return vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(changed),
    watcher.onDidChange(changed),
    watcher.onDidDelete(changed),
  );
}
