import * as vscode from 'vscode';
import { planSaveAs } from '../../core/document';
import { CODECS, formatForPath, type PatternDocument } from '../../core/formats';
import type { Universe } from '../../core/pattern';
import { fileNameOf, isScratch, openInGrid, suggestedUri, writeChosenFile } from '../files';
import { complain, warn } from '../notices';
import { readWithRule } from '../rules';
import { confirmEncoding, replaceText, sameButForLineEnds } from '../sync';
import { activeUri, tabsOf } from '../tabs';
import type { Grid } from './grid';

/**
 * VS Code copies the text and opens the copy, which then becomes what was on screen, in the format of its
 * name. From the text view, the text is the user's own, and converting it is only offered.
 */
export async function saveAs(
  document: vscode.TextDocument,
  grid: Grid | undefined,
  builtIn: () => Promise<void>,
): Promise<void> {
  if (!(await (grid?.file.confirmEncoding('Save Anyway') ?? confirmEncoding(document, 'Save Anyway'))))
    return;
  const screen = grid && (await pausedScreen(grid));
  const copy = await (grid && isScratch(document.uri) ? copyScratch(document) : copyOf(document, builtIn));
  if (!copy) return;
  const read = await readWithRule(document.uri, copy.getText());
  if (!read.ok) return;
  if (screen) await convert(copy, read.document, screen);
  else offerConversion(copy, read.document);
}

async function pausedScreen(grid: Grid): Promise<Universe | null> {
  await grid.ready;
  await grid.file.sync.catchUp();
  if (grid.status?.activity === 'running') await grid.view.runCommand('life.pause');
  return grid.view.snapshot();
}

/** VS Code's command gives no answer, but it has put the copy in the place of the source's tab. */
async function copyOf(
  source: vscode.TextDocument,
  builtIn: () => Promise<void>,
): Promise<vscode.TextDocument | undefined> {
  const { uri, encoding } = source;
  const tabs = tabsOf(uri).length;
  let isSavedInPlace = false;
  const listener = vscode.workspace.onWillSaveTextDocument(({ document, reason }) => {
    isSavedInPlace ||= document === source && reason === vscode.TextDocumentSaveReason.Manual;
  });
  const text = source.getText();
  await builtIn().finally(() => void listener.dispose());
  const target = activeUri();
  if (!target || tabsOf(uri).length >= tabs) return isSavedInPlace ? source : undefined;
  const copy = await vscode.workspace.openTextDocument(target);
  if (copy.isDirty) return undefined;
  const decoded =
    copy.encoding === encoding ? copy : await vscode.workspace.openTextDocument(target, { encoding });
  // Saving may have trimmed it. Any other text is another file, which the user went to meanwhile.
  const trimmed = (each: string): string => each.replace(/\s+/g, '');
  return trimmed(decoded.getText()) === trimmed(text) ? decoded : undefined;
}

/** VS Code's own dialog would start in the hidden folder that holds the scratch copy. */
async function copyScratch(source: vscode.TextDocument): Promise<vscode.TextDocument | undefined> {
  const target = await vscode.window.showSaveDialog({
    defaultUri: suggestedUri(source.uri, fileNameOf(source.uri)),
  });
  if (!target || !(await writeChosenFile(target, new TextEncoder().encode(source.getText()))))
    return undefined;
  await source.save();
  await openInGrid(target);
  if (target.toString() !== source.uri.toString()) await vscode.window.tabGroups.close(tabsOf(source.uri));
  return vscode.workspace.openTextDocument(target);
}

function offerConversion(copy: vscode.TextDocument, held: PatternDocument): void {
  const format = formatForPath(copy.uri.path);
  // A .txt file may hold any format, and .lif and .life either version of Life.
  const isLife = (name: string): boolean => name.startsWith('life');
  if (!format || format === held.format || /\.txt$/i.test(copy.uri.path)) return;
  if (isLife(format) && isLife(held.format)) return;
  const name = fileNameOf(copy.uri);
  warn(`${name} holds ${CODECS[held.format].label}, but its name says ${CODECS[format].label}.`, {
    [`Convert to ${CODECS[format].label}`]: async () => {
      const current = await vscode.workspace.openTextDocument(copy.uri);
      const read = await readWithRule(copy.uri, current.getText());
      if (read.ok) await convert(current, read.document, read.document.pattern);
      else complain(`${name} was not converted. ${read.problem.message}`);
    },
  });
}

async function convert(copy: vscode.TextDocument, held: PatternDocument, universe: Universe): Promise<void> {
  const name = fileNameOf(copy.uri);
  const write = async (text: string): Promise<boolean> =>
    sameButForLineEnds(text, copy.getText()) || ((await replaceText(copy, text)) && copy.save());
  const plan = planSaveAs(held, universe, formatForPath(name));
  if (!plan.ok) return complain(`${name} holds the text, but not what was on screen. ${plan.message}`);
  // All of it is on disk before any question, which may never be answered.
  if (!(await write(plan.whole.text))) return complain(`What was on screen could not be saved to ${name}.`);
  const kept = CODECS[plan.whole.format].label;
  if (plan.lossy) {
    const holding = `generation ${plan.whole.pattern.generation}`;
    const lose = { title: 'Save Anyway' };
    const detail = `${plan.reasons} For now, the file holds ${holding} as ${kept}.`;
    const choice = await vscode.window.showWarningMessage<vscode.MessageItem>(
      `${name} cannot hold all of this pattern.`,
      { modal: true, detail },
      lose,
      // The file is written by now, so a Cancel would be untrue.
      { title: `Keep as ${kept}`, isCloseAffordance: true },
    );
    if (choice !== lose) return;
    if (!(await write(plan.lossy.text))) return complain(`${name} could not be converted.`);
  } else if (plan.reasons) {
    warn(`${plan.reasons} ${name} holds ${kept} instead.`);
  }
  vscode.window.setStatusBarMessage(`Saved generation ${universe.generation} as ${name}`, 5000);
}
