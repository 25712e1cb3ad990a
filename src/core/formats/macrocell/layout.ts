import {
  commentText,
  contentOf,
  failAt,
  firstDataLine,
  hashName,
  isCommentLine,
  isEmptyLine,
  type Line,
  linesOf,
  quote,
  readGeneration,
  readRule,
  type StatedRule,
} from '../text';

interface Layout {
  name: string | null;
  stated: StatedRule | null;
  generation: bigint;
  readonly comments: string[];
  readonly ruleLines: Line[];
  readonly generationLines: Line[];
  readonly nodeLines: Line[];
}

export function isMacrocell(text: string): boolean {
  const data = firstDataLine(text);
  return data !== undefined && text.startsWith('[M2]', data.first);
}

export function scanMacrocell(text: string): Layout {
  const layout: Layout = {
    name: null,
    stated: null,
    generation: 0n,
    comments: [],
    ruleLines: [],
    generationLines: [],
    nodeLines: [],
  };
  let isLabeled = false;
  for (const line of linesOf(text)) {
    if (isCommentLine(text, line)) readNote(text, line, layout);
    else if (isEmptyLine(line)) continue;
    else if (isLabeled) layout.nodeLines.push(line);
    else isLabeled = true;
  }
  return layout;
}

function readNote(text: string, line: Line, layout: Layout): void {
  const content = contentOf(text, line);
  const value = content.slice(2).trim();
  const offset = line.end - value.length;
  const name = hashName(content);
  if (/^#R\s/.test(content)) {
    layout.stated = readRule(text, offset, value, layout.stated);
    layout.ruleLines.push(line);
  } else if (/^#G\s/.test(content)) {
    layout.generation =
      readGeneration(text, offset, value) ??
      failAt(text, offset, `The generation ${quote(value)} is not a whole number from 0 up.`);
    layout.generationLines.push(line);
  } else if (/^#FRAMES?\b/.test(content)) {
    failAt(
      text,
      line.first,
      'A Golly timeline (#FRAMES) is not supported. Delete the timeline in Golly and save the frame that you want.',
    );
  } else if (name && layout.name === null) {
    layout.name = name;
  } else {
    layout.comments.push(name ?? commentText(content));
  }
}
