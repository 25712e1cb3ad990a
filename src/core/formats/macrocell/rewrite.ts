import { sameField } from '../../cells';
import type { Universe } from '../../pattern';
import {
  applyEdits,
  contentOf,
  editBoardLine,
  hashComments,
  type PatternDocument,
  type Rewritten,
  TextEditor,
} from '../text';
import { scanMacrocell } from './layout';
import { readMacrocell } from './read';
import { generationLine, hasPictureLeaves, nodeLinesOf, ruleLine } from './write';

/** Nodes are numbered by their order, so a changed cell renumbers those after it. */
export function rewriteMacrocell(document: PatternDocument, next: Universe): Rewritten {
  const { text, pattern } = document;
  const layout = scanMacrocell(text);
  const editor = new TextEditor(text);
  const top = layout.nodeLines.at(0)?.start ?? text.length;
  const keepsNodes =
    document.losses.length === 0 &&
    hasPictureLeaves(pattern.rule) === hasPictureLeaves(next.rule) &&
    sameField(pattern.cells, next.cells);
  if (ruleLine(pattern) !== ruleLine(next)) editor.setLine(layout.ruleLines, ruleLine(next), top);
  if (pattern.generation !== next.generation)
    editor.setLine(layout.generationLines, generationLine(next), top);
  editBoardLine(editor, next, '#C', top);
  if (!keepsNodes) {
    const [old, lines] = [layout.nodeLines, nodeLinesOf(next)];
    let same = 0;
    while (same < old.length && contentOf(text, old[same]) === lines[same]) same++;
    old.slice(same).forEach((line) => editor.removeLine(line));
    editor.insertLines(old.at(same)?.start ?? text.length, lines.slice(same));
  }
  const edits = editor.finish();
  const read = readMacrocell(applyEdits(text, edits), keepsNodes ? undefined : next.cells);
  return { edits, document: { ...read, pattern: { ...read.pattern, cells: next.cells } } };
}

export function addMacrocellComments(editor: TextEditor, comments: readonly string[]): void {
  const { text } = editor;
  editor.insertLines(scanMacrocell(text).nodeLines.at(0)?.start ?? text.length, hashComments(null, comments));
}
