import { boundsOf, exactBoundsOf } from '../../pattern/bounds';
import type { Cells } from '../../pattern/cells';
import type { Pattern, Universe } from '../../pattern/pattern';
import { EMPTY_RECT } from '../../pattern/rect';
import type { Point, Size } from '../../pattern/rect';
import { formatRuleSpec } from '../../rule/rule-spec';
import { hashComments } from '../comments';
import { MAX_COORDINATE, requireListable, TOO_FAR } from '../limits';
import { joinLines } from '../lines';
import { boardComments } from '../margins';
import { FormatError } from '../problems';
import { forEachRun } from '../runs';
import { defaultCorner } from './header';
import { RunWriter } from './run-writer';

export function writeRle(pattern: Pattern, lineEnd = '\n'): string {
  requireEncodable(pattern.cells);
  const box = boundsOf(pattern.cells) ?? EMPTY_RECT;
  const place = placeLine(pattern, box, box);
  const head = [
    ...(place ? [place] : []),
    ...hashComments(pattern.name, [...pattern.comments, ...boardComments(pattern)]),
    sizeLine(pattern, box),
  ];
  const writer = new RunWriter(box, { lineEnd });
  forEachRun(pattern.cells, (x, y, length) => writer.addRun(x, y, length));
  writer.addToken('!');
  return joinLines([...head, writer.text()], lineEnd);
}

export function requireEncodable(cells: Cells): void {
  requireListable(cells);
  const box = exactBoundsOf(cells);
  if (box && (box.width > MAX_COORDINATE || box.height > MAX_COORDINATE))
    throw new FormatError(`${TOO_FAR} Save as macrocell (.mc).`);
}

export function sizeLine(universe: Universe, size: Size): string {
  return `x = ${size.width}, y = ${size.height}, rule = ${formatRuleSpec(universe)}`;
}

/** The `#CXRLE` line, or null where a reader would assume the same without it. */
export function placeLine(universe: Universe, corner: Point, size: Size | null): string | null {
  const assumed = defaultCorner(universe.boundary.kind === 'infinite' ? null : universe, size);
  const isAssumed = !universe.cells.root || (assumed.x === corner.x && assumed.y === corner.y);
  if (isAssumed && universe.generation === 0n) return null;
  return `#CXRLE Pos=${corner.x},${corner.y}${universe.generation === 0n ? '' : ` Gen=${universe.generation}`}`;
}
