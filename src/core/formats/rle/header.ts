import type { Point, Size } from '../../base';
import { openAxis } from '../../rule';
import {
  commentText,
  contentOf,
  failAt,
  hashName,
  isCommentLine,
  isEmptyLine,
  isPoint,
  type Line,
  linesOf,
  type Problem,
  problemAt,
  quote,
  readGeneration,
  readPoint,
  readRule,
  replacing,
  type StatedRule,
} from '../text';
import { readSizeLine, SIZE_LINE, type SizeLine } from './size-line';

/** All that comes before the cells. */
export interface Header {
  name: string | null;
  stated: StatedRule | null;
  /** From `#CXRLE`, or else from `#P` or `#R`. */
  position: Point | null;
  generation: bigint;
  size: SizeLine | null;
  /** The start of the line that holds the size, or else the first cells. */
  start: number;
  bodyStart: number;
  readonly comments: string[];
  readonly notices: Problem[];
  readonly ruleLines: Line[];
  /** The lines that give the position or the generation. */
  readonly placeLines: Line[];
}

/** `sizeLineAt` is where the size line starts, when unmarked lines come before it. */
export function readHeader(text: string, sizeLineAt = 0): Header {
  const header: Header = {
    name: null,
    stated: null,
    position: null,
    generation: 0n,
    size: null,
    start: text.length,
    bodyStart: text.length,
    comments: [],
    notices: [],
    ruleLines: [],
    placeLines: [],
  };
  for (const line of linesOf(text)) {
    if (isEmptyLine(line)) continue;
    const content = contentOf(text, line);
    if (content.startsWith('#') || (!header.size && isCommentLine(text, line))) {
      readComment(text, line, content, header);
    } else if (line.end <= sizeLineAt) {
      const fix = replacing('Mark as a comment with "#C"', line.first, line.first, '#C ');
      if (header.notices.length < 3)
        header.notices.push(
          problemAt(text, line.first, `${quote(content)} is not RLE, and is kept as a comment.`, [fix]),
        );
      header.comments.push(content);
    } else if (!header.size && SIZE_LINE.test(content)) {
      header.start = line.start;
      header.size = readSizeLine(text, line, header);
      if (/[^\s,;]/.test(text.slice(header.size.end, line.end)))
        return { ...header, bodyStart: header.size.end + 1 };
    } else {
      return { ...header, start: Math.min(header.start, line.start), bodyStart: line.first };
    }
  }
  return header;
}

/** Where the first cell of the text lies when no position is given. This is Golly's rule. */
export function defaultCorner(grid: StatedRule['space'], size: Size | null): Point {
  if (!grid) return { x: 0, y: 0 };
  const open = openAxis(grid.boundary);
  const width = open === 'x' ? 0 : grid.board.width;
  const height = open === 'y' ? 0 : grid.board.height;
  const fits = (length: number, room: number): boolean => length > 0 && (room === 0 || length <= room);
  const box = size && fits(size.width, width) && fits(size.height, height) ? size : { width, height };
  return { x: 0 - Math.floor(box.width / 2), y: 0 - Math.floor(box.height / 2) };
}

export function cornerOf({ position, stated, size }: Header): Point {
  return position ?? defaultCorner(stated?.space ?? null, size);
}

function readComment(text: string, line: Line, content: string, header: Header): void {
  const value = content.slice(2).trim();
  const offset = line.end - value.length;
  const name = hashName(content);
  if (/^#CXRLE\b/.test(content)) {
    readExtension(text, line, content, header);
  } else if (/^#[PR]/.test(content) && isPoint(value)) {
    header.position ??= readPoint(text, offset, value) ?? null;
    header.placeLines.push(line);
  } else if (/^#r\s/.test(content) || /^#R\s+\S+$/.test(content)) {
    header.stated = readRule(text, offset, value, header.stated);
    header.ruleLines.push(line);
  } else if (name && header.name === null) {
    header.name = name;
  } else if (content !== '#N') {
    header.comments.push(name ?? commentText(content));
  }
}

function readExtension(text: string, line: Line, content: string, header: Header): void {
  for (const match of content.matchAll(/\b(Pos|Gen)\s*=\s*([^\s,]*(?:, ?[-+\d]\S*)?)/gi)) {
    const [whole, key, value] = match;
    const offset = line.first + match.index + whole.length - value.length;
    if (key.toLowerCase() === 'pos') {
      header.position =
        readPoint(text, offset, value) ??
        failAt(text, offset, `The position ${quote(value)} is not two whole numbers, as in Pos=-3,5.`);
    } else {
      header.generation =
        readGeneration(text, offset, value) ??
        failAt(text, offset, `The generation ${quote(value)} is not a whole number from 0 up.`);
    }
  }
  header.placeLines.push(line);
}
