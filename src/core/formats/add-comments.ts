import { hashComments } from './comments';
import { findSizeLine } from './detect';
import type { PatternDocument, TextEdit } from './document';
import { descriptionLines } from './life/notes';
import { contentOf, isCommentLine, isEmptyLine, linesOf } from './lines';
import { scanMacrocell } from './macrocell/layout';
import { findGrid } from './plaintext/grid';
import { toStandard } from './plaintext/read';
import { needsBareTop } from './plaintext/rewrite';
import { plaintextComments } from './plaintext/write';
import { readHeader } from './rle/header';
import { writeRle } from './rle/write';
import { TextEditor } from './text-editor';

/** Adds comment lines after those that stand above the cells. An apgcode has none, and becomes RLE. */
export function addComments(document: PatternDocument, lines: readonly string[]): TextEdit[] {
  const { format, text, pattern } = document;
  const editor = new TextEditor(text);
  if (format === 'plaintext') {
    const grid = findGrid(text);
    editor.insertLines(grid.rows.at(0)?.start ?? text.length, plaintextComments(lines));
    if (lines.length > 0 && grid.comments.length === 0 && needsBareTop(grid))
      for (const edit of toStandard(text, grid).edits) editor.replace(edit.start, edit.end, edit.text);
  } else if (format === 'rle') {
    editor.insertLines(readHeader(text, findSizeLine(text)).start, hashComments(null, lines));
  } else if (format === 'macrocell') {
    editor.insertLines(scanMacrocell(text).nodeLines.at(0)?.start ?? text.length, hashComments(null, lines));
  } else if (format === 'life105' || format === 'life106') {
    editor.insertLines(endOfDescription(text), descriptionLines({ name: null, comments: lines }));
  } else if (lines.length > 0) {
    editor.replace(
      editor.top,
      text.length,
      writeRle({ ...pattern, comments: [...pattern.comments, ...lines] }, editor.lineEnd),
    );
  }
  return editor.finish();
}

function endOfDescription(text: string): number {
  for (const line of linesOf(text)) {
    const isCells = !isEmptyLine(line) && !isCommentLine(text, line);
    if (isCells || /^#P(?![a-zA-Z])/.test(contentOf(text, line))) return line.start;
  }
  return text.length;
}
