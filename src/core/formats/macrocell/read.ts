import {
  branchOf,
  type Cells,
  CellsBuilder,
  cellsOf,
  EMPTY_FIELD,
  type Field,
  fieldOfPlanes,
  leaf,
  MIN_ROOT_LEVEL,
  planesFor,
  rowsOf,
  type Square,
  TILE_LEVEL,
  translateField,
} from '../../cells';
import {
  assembleDocument,
  CellStates,
  contentOf,
  failAt,
  failOnCharacter,
  type Line,
  MAX_MACROCELL_LEVEL,
  type PatternDocument,
  type Problem,
  problemAt,
  quote,
} from '../text';
import { scanMacrocell } from './layout';

export const LEAF_LEVEL = 3;
export const LEAF_SIZE = 8;

/** One layer of a node: its rows while it is smaller than a tile, and a square of the tree from then on. */
interface Layer {
  readonly rows: readonly number[];
  readonly square: Square;
}

/** A node of the file is the layer of its occupied cells, and one more for each of a field's planes. */
interface Node extends Layer {
  readonly level: number;
  readonly planes: readonly Layer[];
}

const NO_ROWS: readonly number[] = [];
const NO_PLANES: readonly Layer[] = [];

export function readMacrocell(text: string, knownCells?: Field): PatternDocument {
  const { name, stated, generation, comments, nodeLines } = scanMacrocell(text);
  const states = new CellStates(text, stated);
  // A rule file can change, and must then be checked against the highest state, which only reading finds.
  const body =
    knownCells && !(stated?.reference && knownCells.planes.length > 0)
      ? { cells: knownCells }
      : readTree(text, nodeLines, states);
  const { highest } = states;
  return assembleDocument({
    format: 'macrocell',
    text,
    ...body,
    highest,
    stated,
    generation,
    name,
    comments,
  });
}

function readTree(
  text: string,
  lines: readonly Line[],
  states: CellStates,
): { cells: Field; notices: Problem[] } {
  const nodes: Node[] = [];
  const isUsed = new Uint8Array(lines.length);
  for (const line of lines) {
    const isLeaf = '.*$'.includes(text[line.first]);
    nodes.push(isLeaf ? readLeaf(text, line) : readBranch(text, line, nodes, isUsed, states));
  }
  const root = nodes.at(-1);
  if (!root) return { cells: EMPTY_FIELD, notices: [] };
  // Nothing marks the end of this format. The nodes that a lost root would have joined are the only sign.
  const unused = isUsed.indexOf(0);
  const message = 'This node is no part of the last one, which is the pattern. The file may be cut short.';
  const notices = unused < lines.length - 1 ? [problemAt(text, lines[unused].first, message)] : [];
  const [occupied, ...planes] = [root, ...root.planes].map((layer) => centeredCells(root.level, layer));
  return { cells: translateField(fieldOfPlanes(occupied, planes), 0, 1), notices };
}

function centeredCells(level: number, { rows, square }: Layer): Cells {
  if (level >= MIN_ROOT_LEVEL) return cellsOf(square);
  const builder = new CellsBuilder();
  const half = 2 ** (level - 1);
  (level === TILE_LEVEL ? rowsOf(square) : rows).forEach((word, y) => builder.addWord(-half, y - half, word));
  return builder.build();
}

function readLeaf(text: string, line: Line): Node {
  const rows = new Array<number>(LEAF_SIZE).fill(0);
  let [x, y] = [0, 0];
  for (let offset = line.first; offset < line.end; offset++) {
    const character = text[offset];
    if (character === '$') {
      x = 0;
      y++;
      continue;
    }
    if (character !== '.' && character !== '*')
      failOnCharacter(text, offset, 'a macrocell leaf has only ".", "*" and "$"', { dead: '.', live: '*' });
    if (x >= LEAF_SIZE) failAt(text, offset, `A leaf row is longer than ${LEAF_SIZE} cells.`);
    if (y >= LEAF_SIZE) failAt(text, offset, `A leaf has more than ${LEAF_SIZE} rows.`);
    if (character === '*') rows[y] |= 1 << x;
    x++;
  }
  return { level: LEAF_LEVEL, rows, square: null, planes: NO_PLANES };
}

function readBranch(
  text: string,
  line: Line,
  nodes: readonly Node[],
  isUsed: Uint8Array,
  states: CellStates,
): Node {
  const content = contentOf(text, line);
  const match = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(content);
  if (!match)
    failAt(
      text,
      line.first,
      `Expected a leaf, or a level and four node numbers, but found ${quote(content)}.`,
    );
  const level = Number(match[1]);
  if (level < 1 || level > MAX_MACROCELL_LEVEL)
    failAt(text, line.first, `Level ${level} is out of range: the limit is 1 to ${MAX_MACROCELL_LEVEL}.`);
  if (level === 1) return fourCells(match.slice(2).map((state) => states.check(Number(state), line.first)));
  const children: (Node | undefined)[] = [undefined, undefined, undefined, undefined];
  let depth = 0;
  for (let i = 0; i < 4; i++) {
    const number = Number(match[2 + i]);
    if (number === 0) continue;
    if (number > nodes.length)
      failAt(text, line.first, `Node ${number} is not defined yet: children must come before their parent.`);
    const child = (children[i] = nodes[number - 1]);
    if (child.level !== level - 1)
      failAt(
        text,
        line.first,
        `Node ${number} is of level ${child.level}, but a child of this node must be of level ${level - 1}.`,
      );
    isUsed[number - 1] = 1;
    depth = Math.max(depth, child.planes.length);
  }
  const { rows, square } = joinLayers(level, children);
  const planeAt = (_: unknown, bit: number): Layer =>
    joinLayers(
      level,
      children.map((child) => child?.planes[bit]),
    );
  return { level, rows, square, planes: depth === 0 ? NO_PLANES : Array.from({ length: depth }, planeAt) };
}

function fourCells(states: readonly number[]): Node {
  const layerOf = (isIn: (state: number) => boolean): Layer => {
    const [nw, ne, sw, se] = states.map((state) => Number(state > 0 && isIn(state)));
    return { rows: [nw | (ne << 1), sw | (se << 1)], square: null };
  };
  const planes = Array.from({ length: planesFor(Math.max(1, ...states) + 1) }, (_, bit) =>
    layerOf((state) => (((state - 1) >> bit) & 1) === 1),
  );
  return { level: 1, ...layerOf(() => true), planes };
}

function joinLayers(level: number, children: readonly (Layer | undefined)[]): Layer {
  if (level > TILE_LEVEL)
    return { rows: NO_ROWS, square: branchOf(level, (i) => children[i]?.square ?? null) };
  const half = 2 ** (level - 1);
  const rows: number[] = [];
  for (let y = 0; y < 2 * half; y++) {
    const west = y < half ? 0 : 2;
    rows.push((children[west]?.rows[y % half] ?? 0) | ((children[west + 1]?.rows[y % half] ?? 0) << half));
  }
  return level < TILE_LEVEL ? { rows, square: null } : { rows: NO_ROWS, square: leaf(new Uint32Array(rows)) };
}
