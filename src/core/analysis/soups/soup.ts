import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { EMPTY_RECT, lowestBit, type Point, RefusalError } from '../../base';
import { boundsOf, type Cells, CellsBuilder, fieldOf } from '../../cells';
import type { PatternData } from '../../pattern';
import { INFINITE, LIFE, resolveRuleSpec, type Rule, type RuleLookup } from '../../rule';

/*
 * A soup is the 256 bits of its id's SHA-256, laid out in rows with the highest bit of each byte leftmost. A
 * symmetric one is that square together with its images about its top left corner. The digit in a symmetry's
 * name is how many cells share the center: the images overlap along an axis that runs through cells.
 */

type Image = (cell: Point) => Point;

interface Layout {
  readonly description: string;
  /** Each doubles what there is so far. */
  readonly images: readonly Image[];
  /** Only the bits on and above the diagonal are kept. */
  readonly triangle?: true;
  /** Where the bits on and below the diagonal go, if they are used after all. */
  readonly lowerTriangle?: Image;
  readonly width?: number;
}

/* A gap of 0 puts an axis through cells, and a gap of 1 between them. */
const flipX =
  (gap: number): Image =>
  ({ x, y }) => ({ x: -x - gap, y });
const flipY =
  (gap: number): Image =>
  ({ x, y }) => ({ x, y: -y - gap });
const halfTurn =
  (gapX: number, gapY = gapX): Image =>
  ({ x, y }) => ({ x: -x - gapX, y: -y - gapY });
const quarterTurn =
  (gap: number): Image =>
  ({ x, y }) => ({ x: y, y: -x - gap });
const transpose: Image = ({ x, y }) => ({ x: y, y: x });

// prettier-ignore
const LAYOUTS = {
  C1: { description: 'none', images: [] },
  C2_1: { description: 'half turn about a cell', images: [halfTurn(0)] },
  C2_2: { description: 'half turn about an edge', images: [halfTurn(0, 1)] },
  C2_4: { description: 'half turn about a corner', images: [halfTurn(1)] },
  C4_1: { description: 'quarter turn about a cell', images: [halfTurn(0), quarterTurn(0)] },
  C4_4: { description: 'quarter turn about a corner', images: [halfTurn(1), quarterTurn(1)] },
  'D2_+1': { description: 'mirror through cells', images: [flipY(0)] },
  'D2_+2': { description: 'mirror between cells', images: [flipY(1)] },
  D2_x: { description: 'diagonal mirror', images: [transpose], triangle: true },
  'D4_+1': { description: 'two mirrors through a cell', images: [flipY(0), flipX(0)] },
  'D4_+2': { description: 'two mirrors through an edge', images: [flipY(0), flipX(1)] },
  'D4_+4': { description: 'two mirrors through a corner', images: [flipY(1), flipX(1)] },
  D4_x1: { description: 'two diagonals through a cell', images: [transpose, halfTurn(0)], triangle: true, lowerTriangle: quarterTurn(0) },
  D4_x4: { description: 'two diagonals through a corner', images: [transpose, halfTurn(1)], triangle: true, lowerTriangle: quarterTurn(1) },
  D8_1: { description: 'four mirrors through a cell', images: [transpose, flipY(0), flipX(0)], triangle: true },
  D8_4: { description: 'four mirrors through a corner', images: [transpose, flipY(1), flipX(1)], triangle: true },
  '8x32': { description: 'none, in 8 rows', images: [], width: 32 },
  '4x64': { description: 'none, in 4 rows', images: [], width: 64 },
  '2x128': { description: 'none, in 2 rows', images: [], width: 128 },
  '1x256': { description: 'none, in 1 row', images: [], width: 256 },
} as const satisfies Record<string, Layout>;

/** One release of apgsearch, whose ids start with `l_`, put the center of C2_2 on the other edge. */
const TURNED_C2_2: Layout = { ...LAYOUTS.C2_2, images: [halfTurn(1, 0)] };

const SOUP_SIDE = 16;

/** As Catagolue names it. */
export type SoupSymmetry = keyof typeof LAYOUTS;

export const SOUP_SYMMETRIES = /* @__PURE__ */ Object.keys(LAYOUTS) as SoupSymmetry[];

export interface Soup {
  readonly id: string;
  readonly rule: Rule;
  readonly symmetry: SoupSymmetry;
}

export function describeSoupSymmetry(symmetry: SoupSymmetry): string {
  return LAYOUTS[symmetry].description;
}

/** Catagolue files what a graphics card searched under G for C and H for D, but the soups are the same. */
export function parseSoupSymmetry(text: string): SoupSymmetry {
  const name = text.trim().toUpperCase().replace(/^G/, 'C').replace(/^H/, 'D');
  const symmetry = SOUP_SYMMETRIES.find((known) => known.toUpperCase() === name);
  if (symmetry) return symmetry;
  throw new RefusalError(`"${text}" is not a symmetry of soups. Use one of ${SOUP_SYMMETRIES.join(', ')}.`);
}

export function parseSoupRule(text: string, lookup?: RuleLookup): Rule {
  const spec = resolveRuleSpec(text, lookup);
  if (!spec.ok) throw spec;
  if (spec.space) throw new RefusalError('Soups run on the infinite plane: give the rule without its grid.');
  return requireSoupRule(spec.rule);
}

export function requireSoupRule(rule: Rule): Rule {
  if (rule.kind === 'unrunnable') throw new RefusalError(rule.message);
  if (rule.states === 2) return rule;
  throw new RefusalError(`Soups need a rule of two states, and ${rule.name} has ${rule.states}.`);
}

/**
 * Reads an id, or an address such as `https://catagolue.hatsya.com/hashsoup/C1/k_abc123/b3s23`. What an address
 * says comes before `rule` and `symmetry`. Nothing is fetched.
 */
export function parseSoup(text: string, rule: Rule = LIFE, symmetry: SoupSymmetry = 'C1'): Soup {
  const id = text.trim();
  if (id === '') throw new RefusalError("A soup's id is needed, such as k_abc123.");
  const address = /(?:^|\/)hashsoup\/([^/]+)\/([^/?#]+)(?:\/([^/?#]*))?\/?(?:[?#].*)?$/.exec(id);
  if (!address && /^https?:\/\//i.test(id))
    throw new RefusalError("That is not a soup's address, which ends in /hashsoup/SYMMETRY/ID/RULE.");
  if (!address) return { id, rule, symmetry };
  const [statedSymmetry, statedId, statedRule] = address.slice(1).map(unescaped);
  return {
    id: statedId,
    rule: statedRule ? parseSoupRule(statedRule) : rule,
    symmetry: parseSoupSymmetry(statedSymmetry),
  };
}

function unescaped(part = ''): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new RefusalError(`The address has a broken % escape in "${part}".`);
  }
}

/** `shift` moves the soup right and down by that many cells. */
export function soupCells(id: string, symmetry: SoupSymmetry, shift = 0): Cells {
  const layout: Layout = symmetry === 'C2_2' && id.startsWith('l_') ? TURNED_C2_2 : LAYOUTS[symmetry];
  const { images, triangle, lowerTriangle, width = SOUP_SIDE } = layout;
  const builder = new CellsBuilder();
  const addWithImages = (cell: Point, image: number): void => {
    builder.add(cell.x + shift, cell.y + shift);
    for (; image < images.length; image++) addWithImages(images[image](cell), image + 1);
  };
  sha256(utf8ToBytes(id)).forEach((byte, i) => {
    for (; byte !== 0; byte &= byte - 1) {
      const bit = 8 * i + 7 - lowestBit(byte);
      const cell = { x: bit % width, y: Math.floor(bit / width) };
      if (!triangle || cell.x >= cell.y) addWithImages(cell, 0);
      if (lowerTriangle && cell.x <= cell.y) addWithImages(lowerTriangle(cell), 0);
    }
  });
  return builder.build();
}

export function soupPattern({ id, rule, symmetry }: Soup): PatternData {
  const cells = soupCells(id, symmetry);
  return {
    name: `Soup ${id.replace(/\p{Cc}/gu, ' ')}`,
    comments: symmetry === 'C1' ? [] : [`Symmetry ${symmetry}`],
    rule,
    boundary: INFINITE,
    board: boundsOf(cells) ?? EMPTY_RECT,
    cells: fieldOf(cells),
    generation: 0n,
  };
}
