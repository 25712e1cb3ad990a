import type { Format } from './document';
import { startsAsJson } from './json';
import { isListTitle } from './life/life106';
import { contentOf, firstDataLine, isCommentLine, isEmptyLine, linesOf } from './lines';
import type { Line } from './lines';
import { isPoint } from './numbers';
import { failAt, quote } from './problems';

const BOTH_SIDES = /^(?:x\s*=[^=]{0,40}\by|y\s*=[^=]{0,40}\bx)\s*=/i;
const LABEL = /^[\t \uFEFF]*# ?(Life[\t ]+(1\.\d+)|MCell\b)/im;
const BLOCK_LINE = /^[\t \uFEFF]*#P[\t ]*[-+]?\d+[\t ,]+[-+]?\d+[\t ]*$/m;
const APGCODE = /^(?:x[a-z]\d+|yl\d+|zz|ov|methuselah|messless|megasized)_\w+$|^PATHOLOGICAL$/;

/** Decides by content alone. Whatever is nothing else is left to the plaintext reader to accept or refuse. */
export function detectFormat(text: string): Format {
  const data = firstDataLine(text);
  const content = data ? contentOf(text, data) : '';
  const label = text.includes('#') ? LABEL.exec(text) : null;
  const version = label?.at(2);
  if (content.startsWith('[M2]')) return 'macrocell';
  if (startsAsJson(text)) return 'json';
  if (data && (startsRle(text, data) || findSizeLine(text) > 0)) return 'rle';
  if (label && version !== '1.05' && version !== '1.06')
    failAt(
      text,
      label.index,
      `The format ${quote(label[1])} is not supported. Save the file as RLE in the program that made it.`,
    );
  if (label) return version === '1.05' ? 'life105' : 'life106';
  if (data && APGCODE.test(content) && !firstDataLine(text, data.next)) return 'apgcode';
  // Plaintext would take the lines that place blocks for comments, and stack the blocks.
  if (text.includes('#P') && BLOCK_LINE.test(text)) return 'life105';
  return data && isPointList(text, data) ? 'life106' : 'plaintext';
}

/** Where an RLE size line starts, when only comments and words come before it. Otherwise 0. */
export function findSizeLine(text: string): number {
  if (!text.includes('=')) return 0;
  for (const line of linesOf(text)) {
    if (isEmptyLine(line) || isCommentLine(text, line)) continue;
    const content = contentOf(text, line);
    if (BOTH_SIDES.test(content)) return isGridBelow(text, line) ? 0 : line.start;
    if (/^[.O*]+$/.test(content) || startsBody(text, line)) break;
  }
  return 0;
}

function startsRle(text: string, line: Line): boolean {
  const content = contentOf(text, line);
  if (BOTH_SIDES.test(content)) return !isGridBelow(text, line);
  return (
    (/^x\s*=/.test(content) && /[$!]/.test(text.slice(line.end)) && !isGridBelow(text, line)) ||
    startsBody(text, line)
  );
}

/** Some programs put a size above rows of plain cells. */
function isGridBelow(text: string, sizeLine: Line): boolean {
  const below = text.includes('$', sizeLine.first) ? undefined : firstDataLine(text, sizeLine.next);
  if (!below) return false;
  const content = contentOf(text, below);
  return /^[.O*]+$/.test(content) || (/^[.o]+$/.test(content) && !text.includes('!', below.first));
}

/** Cells with no header: rows of `o` or of digits are plaintext until a count, a `$` or a `!` shows otherwise. */
function startsBody(text: string, line: Line): boolean {
  const start = text.slice(line.first, line.first + 2000);
  const body = /^[\dbo$\s]*!?/.exec(start)?.[0] ?? '';
  const isWhole = body.length >= Math.min(start.length, line.end - line.first);
  if (/[bo\d]\$|\$\d*[bo]/.test(body) || /[bo]!$/.test(body) || (isWhole && /\d[bo]/.test(body))) return true;
  return /^[\d.A$\s]*A[$!]/.test(start);
}

function isPointList(text: string, first: Line): boolean {
  let isBinary = true;
  let [titles, points] = [0, 0];
  for (const line of linesOf(text, first.start)) {
    if (isEmptyLine(line) || isCommentLine(text, line)) continue;
    const content = contentOf(text, line);
    if (points === 0 && isListTitle(content)) {
      titles++;
      continue;
    }
    if (!isPoint(content)) return false;
    points++;
    isBinary &&= /^[01\s,;]+$/.test(content);
  }
  return !isBinary && (titles === 0 || points > 1);
}
