import * as vscode from 'vscode';
import { PATTERN_FILE_GLOB, SHOW_CLAIM_COMMAND } from '../../core/contract';
import { DocumentDebouncer } from '../language';
import { isPatternDocument } from '../tabs';
import { runTests } from './run-tests';
import { TestTree } from './test-tree';

/** Open files get their tests at once. The rest of the workspace is read when the Test Explorer asks. */
export function registerPatternTests(): vscode.Disposable {
  const controller = vscode.tests.createTestController('life', 'Life Patterns');
  const tree = new TestTree(controller);
  const saved = new vscode.EventEmitter<vscode.TestItem>();
  controller.resolveHandler = (item) => (item ? undefined : tree.discover());
  controller.refreshHandler = () => tree.discover();

  const run = async (request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> => {
    if (!request.continuous) return runTests(controller, tree, request);
    const listener = saved.event((file) => {
      const include = request.include?.filter((item) => (item.parent ?? item) === file) ?? [file];
      if (include.length === 0) return;
      void runTests(
        controller,
        tree,
        new vscode.TestRunRequest(include, request.exclude, request.profile, true),
      );
    });
    token.onCancellationRequested(() => void listener.dispose());
  };
  controller.createRunProfile('Check', vscode.TestRunProfileKind.Run, run, true, undefined, true);

  const fileItem = (uri: vscode.Uri): vscode.TestItem | undefined => controller.items.get(uri.toString());
  const debouncer = new DocumentDebouncer((document) => tree.update(document.uri, document.getText()));
  const documentOpened = (document: vscode.TextDocument): void => {
    if (isPatternDocument(document)) debouncer.schedule(document);
  };
  const outdate = (uri: vscode.Uri): void => {
    const file = fileItem(uri);
    if (file) controller.invalidateTestResults(file);
  };
  // One at a time: a checkout can change thousands, and every other read of a file would wait behind them.
  let reading = Promise.resolve();
  const fileChanged = (uri: vscode.Uri): void => {
    if (!tree.hasDiscovered && !fileItem(uri)) return;
    outdate(uri);
    reading = reading.then(async () => {
      await tree.load(uri);
      const file = fileItem(uri);
      if (file) saved.fire(file);
    });
  };

  const patterns = vscode.workspace.createFileSystemWatcher(PATTERN_FILE_GLOB);
  // A folder that is moved or deleted is reported alone, without the files in it.
  const anything = vscode.workspace.createFileSystemWatcher('**', false, true, false);
  vscode.workspace.textDocuments.forEach(documentOpened);
  return vscode.Disposable.from(
    controller,
    tree,
    saved,
    debouncer,
    patterns,
    anything,
    vscode.commands.registerCommand(SHOW_CLAIM_COMMAND, async (item?: vscode.TestItem) => {
      if (item?.uri) await vscode.window.showTextDocument(item.uri, { selection: item.range });
    }),
    patterns.onDidCreate(fileChanged),
    patterns.onDidChange(fileChanged),
    anything.onDidCreate((uri) => tree.noticeCreated(uri)),
    anything.onDidDelete((uri) => tree.remove(uri)),
    vscode.workspace.onDidChangeWorkspaceFolders(({ removed }) => {
      for (const { uri } of removed) tree.remove(uri);
      void tree.discover();
    }),
    vscode.workspace.onDidOpenTextDocument(documentOpened),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length === 0) return;
      outdate(document.uri);
      documentOpened(document);
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      if (!fileItem(uri)) return;
      if (vscode.workspace.getWorkspaceFolder(uri)) void tree.load(uri);
      else tree.remove(uri);
    }),
  );
}
