import { formatCount } from '../../base';
import { type Cells, quadrants, type Square, TILE_LEVEL, translate } from '../../cells';
import type { Pattern, Universe } from '../../pattern';
import { formatRuleSpec } from '../../rule';
import {
  boardComments,
  FormatError,
  hashComments,
  joinLines,
  MAX_LINES,
  MAX_MACROCELL_LEVEL,
  MAX_MACROCELL_SQUARES,
  TOO_MANY_LINES,
} from '../text';
import { LEAF_LEVEL, LEAF_SIZE } from './read';

export function writeMacrocell(pattern: Pattern): string {
  const generation = generationLine(pattern);
  const head = ['[M2] (Game of Life for VS Code)', ruleLine(pattern), ...(generation ? [generation] : [])];
  return joinLines([
    ...head,
    ...hashComments(pattern.name, [...pattern.comments, ...boardComments(pattern)]),
    ...nodeLinesOf(pattern.cells.occupied),
  ]);
}

export function ruleLine(universe: Universe): string {
  return `#R ${formatRuleSpec(universe)}`;
}

export function generationLine({ generation }: Universe): string | null {
  return generation === 0n ? null : `#G ${generation}`;
}

/** Each of the 256 rows of a leaf, without its trailing dead cells. */
const LEAF_ROWS = Array.from({ length: 2 ** LEAF_SIZE }, (_, bits) =>
  bits === 0
    ? ''
    : [...bits.toString(2)]
        .reverse()
        .map((bit) => (bit === '1' ? '*' : '.'))
        .join(''),
);

/** A lone tile is one node in memory, but one for every level in the file. */
function squareCountOf(node: Square, seen: Set<number>): number {
  if (!node || seen.has(node.id)) return 0;
  seen.add(node.id);
  if (node.kind !== 'branch') return node.level - TILE_LEVEL + 1;
  return node.children.reduce((sum, child) => sum + squareCountOf(child, seen), 1);
}

/** Equal squares have equal lines, so looking a line up is all that sharing them takes. */
export function nodeLinesOf(cells: Cells): string[] {
  if (squareCountOf(cells.root, new Set()) > MAX_MACROCELL_SQUARES)
    throw new FormatError(
      `The cells are too scattered for macrocell: the limit is ${formatCount(MAX_MACROCELL_SQUARES)} distinct squares. Save as RLE.`,
    );
  const { root } = translate(cells, 0, -1);
  if (root && root.level > MAX_MACROCELL_LEVEL)
    throw new FormatError(`The pattern is too large: the limit is 2^${MAX_MACROCELL_LEVEL} cells a side.`);
  const numbers = new Map<string, number>();
  const known = new Map<number, number>();
  const numberOf = (line: string): number => {
    if (numbers.size >= MAX_LINES) throw new FormatError(`${TOO_MANY_LINES} Save as RLE.`);
    const number = numbers.get(line) ?? numbers.size + 1;
    numbers.set(line, number);
    return number;
  };
  const join = (level: number, children: number[]): number =>
    children.some((child) => child > 0) ? numberOf(`${level} ${children.join(' ')}`) : 0;
  const writePart = (rows: Uint32Array, level: number, x: number, y: number): number => {
    const half = 2 ** (level - 1);
    if (level > LEAF_LEVEL)
      return join(
        level,
        [0, 1, 2, 3].map((i) => writePart(rows, level - 1, x + (i & 1) * half, y + (i >> 1) * half)),
      );
    let line = '';
    let used = 0;
    for (let row = y; row < y + LEAF_SIZE; row++) {
      const bits = (rows[row] >>> x) & 0xff;
      line += `${LEAF_ROWS[bits]}$`;
      if (bits !== 0) used = line.length;
    }
    return used === 0 ? 0 : numberOf(line.slice(0, used));
  };
  const write = (node: Square): number => {
    if (!node) return 0;
    const number =
      known.get(node.id) ??
      (node.kind === 'leaf'
        ? writePart(node.rows, TILE_LEVEL, 0, 0)
        : join(node.level, quadrants(node).map(write)));
    known.set(node.id, number);
    return number;
  };
  write(root);
  return [...numbers.keys()];
}
