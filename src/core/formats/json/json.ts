/* A matrix of cells in JSON, or as Python prints one, and a list of coordinates in the same brackets. */
import { INFINITE } from '../../rule';
import { assembleDocument, CellCollector, failAt, type PatternDocument, problemAt } from '../text';

type Cell = 0 | 1 | '0' | '1' | boolean;
const CELLS: readonly unknown[] = [0, 1, '0', '1', false, true];

const OPENING = /^\s*(?:\{\s*["}]|\[\s*[[({"\]]|\[[-\d\s,.]+\]\s*$)/;
const MAX_DEPTH = 8;

export function startsAsJson(text: string): boolean {
  return OPENING.test(text.slice(0, 1000));
}

export function readJson(text: string): PatternDocument {
  const start = text.search(/\S/);
  const value = parse(text, start);
  const collector = new CellCollector(text);
  const found = { format: 'json', text, stated: null } as const;
  const matrices = matricesIn(value, MAX_DEPTH);
  if (matrices.length === 0 && isPairList(value)) {
    for (const [x, y] of value) collector.addRun(x, y, 1, start);
    const notices = [problemAt(text, start, 'Each pair is read as the x and y of a live cell.')];
    return assembleDocument({ ...found, cells: collector.build(), notices });
  }
  if (matrices.length !== 1)
    failAt(
      text,
      start,
      `This is JSON with ${matrices.length || 'no'} matrices of cells. A pattern in JSON is one matrix of 0 and 1, or of true and false.`,
    );
  const [rows] = matrices;
  rows.forEach((row, y) => row.forEach((cell, x) => Number(cell) === 1 && collector.addRun(x, y, 1, start)));
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const message = 'Only the matrix of cells is read from this JSON.';
  return assembleDocument({
    ...found,
    cells: collector.build(),
    space: { boundary: INFINITE, board: { x: 0, y: 0, width, height: rows.length } },
    notices: rows === value ? [] : [problemAt(text, start, message)],
  });
}

function parse(text: string, start: number): unknown {
  const json = text.includes('"')
    ? text
    : text
        .toLowerCase()
        .replaceAll('(', '[')
        .replaceAll(')', ']')
        .replace(/,(?=\s*\])/g, '');
  try {
    return JSON.parse(json.trim());
  } catch {
    return failAt(
      text,
      start,
      'This starts as JSON, but is not valid JSON. It may be cut short, or have a stray comma or word.',
    );
  }
}

function matricesIn(value: unknown, depth: number): Cell[][][] {
  if (typeof value !== 'object' || value === null || depth === 0) return [];
  if (isMatrix(value)) return [value];
  return Object.values(value).flatMap((part) => matricesIn(part, depth - 1));
}

function isMatrix(value: unknown): value is Cell[][] {
  return isRowsOf(value, (row) => row.every((cell) => CELLS.includes(cell)));
}

function isPairList(value: unknown): value is [number, number][] {
  return isRowsOf(value, (row) => row.length === 2 && row.every(Number.isInteger));
}

function isRowsOf(value: unknown, accepts: (row: unknown[]) => boolean): boolean {
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length > 0 && accepts(row);
  return Array.isArray(value) && value.length > 0 && value.every(isRow);
}
