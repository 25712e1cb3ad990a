import type { Cells } from '../../pattern/cells';
import type { Pattern } from '../../pattern/pattern';
import type { Point } from '../../pattern/rect';
import { LIFE } from '../../rule/parse-rule';
import { assembleDocument } from '../assemble';
import { CellCollector } from '../cell-collector';
import type { PatternDocument } from '../document';
import { requireListed } from '../limits';
import { contentOf, isCommentLine, isEmptyLine, joinLines, linesOf } from '../lines';
import type { Line } from '../lines';
import { readPoint } from '../numbers';
import { failAt, problemAt, quote } from '../problems';
import { forEachRun } from '../runs';
import { Notes } from './notes';

export function scanLife106(text: string, visit?: (point: Point, line: Line) => void): Notes {
  const notes = new Notes(text);
  for (const line of linesOf(text)) {
    if (isCommentLine(text, line)) notes.read(line);
    else if (visit && !isEmptyLine(line)) {
      const content = contentOf(text, line);
      const point = readPoint(text, line.first, content);
      visit(
        point ??
          failAt(text, line.first, `Expected two whole numbers, x and y, but found ${quote(content)}.`),
        line,
      );
    }
  }
  return notes;
}

export function readLife106(text: string, knownCells?: Cells): PatternDocument {
  const collector = new CellCollector(text);
  const notes = scanLife106(
    text,
    knownCells ? undefined : ({ x, y }, line) => collector.addRun(x, y, 1, line.first),
  );
  const isLabeled = /#\s?Life\s+1\.06/i.test(text);
  const notices = isLabeled
    ? []
    : [problemAt(text, 0, 'There is no "#Life 1.06" line. Each line is read as the x and y of a live cell.')];
  return assembleDocument({
    format: 'life106',
    text,
    cells: knownCells ?? collector.build(),
    ...notes.findings(),
    notices,
  });
}

/** Only coordinates are written, because many programs that read this format accept nothing else. */
export function writeLife106(cells: Cells): string {
  return joinLines(['#Life 1.06', ...pointLinesOf(cells)]);
}

export function pointLinesOf(cells: Cells): string[] {
  requireListed(cells, 'Life 1.06');
  const lines: string[] = [];
  forEachRun(cells, (x, y, length) => {
    for (let i = 0; i < length; i++) lines.push(`${x + i} ${y}`);
  });
  return lines;
}

export function life106Losses({ name, comments, rule, boundary, generation }: Pattern): string[] {
  const lost = [
    name !== null && 'the name',
    comments.length > 0 && 'comments',
    rule.key !== LIFE.key && `the rule ${rule.name}, so the pattern will run as Life`,
    boundary.kind !== 'infinite' &&
      `the ${boundary.kind} boundary, so the pattern will be on an infinite plane`,
    generation !== 0n && `the generation (${generation})`,
  ];
  return lost.filter((what) => what !== false).map((what) => `Life 1.06 cannot hold ${what}.`);
}
