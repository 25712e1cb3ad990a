import { writePattern, type WriteResult } from '../../core/formats';
import type { Pattern } from '../../core/pattern';

/** A board up to this size reads well as rows of text in a note. */
const MAX_PLAINTEXT = { width: 80, height: 40 };

/** The pattern as a Markdown fence: `cells` while it is small and nothing is lost, else `rle`. */
export function fenceText(pattern: Pattern): WriteResult {
  const { width, height } = pattern.board;
  if (width <= MAX_PLAINTEXT.width && height <= MAX_PLAINTEXT.height) {
    const plain = writePattern(pattern, 'plaintext');
    if (plain.ok && plain.losses.length === 0) return { ...plain, text: fenced('cells', plain.text) };
  }
  const rle = writePattern(pattern, 'rle');
  return rle.ok ? { ...rle, text: fenced('rle', rle.text) } : rle;
}

/** No line of a written pattern starts with a backtick, so none can close the fence. */
function fenced(language: string, text: string): string {
  return `\`\`\`${language}\n${text.trimEnd()}\n\`\`\`\n`;
}
