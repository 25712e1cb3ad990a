import { type Point, RefusalError } from '../../base';
import { EMPTY_FIELD } from '../../cells';
import type { Universe } from '../../pattern';
import { centerBoard } from '../text';
import { FIRST_STYLES, STILL, writeAnnotations } from './annotation';
import { type Command, traceScript } from './script';
import { blocksIn, type CommentChanges, numberIn, replaceTerms, spellNumber, type Term } from './terms';

/** A label by its place among the annotations, with its text to show that it is still the same one. */
export interface LabelId {
  readonly index: number;
  readonly text: string;
}

/** Texts are as the user typed them. */
export type LabelEdit =
  | {
      readonly kind: 'addLabel';
      readonly text: string;
      readonly at: Point;
      readonly generation: number;
      readonly zoom: number;
    }
  | { readonly kind: 'moveLabel'; readonly label: LabelId; readonly by: Point }
  | { readonly kind: 'rewordLabel'; readonly label: LabelId; readonly text: string }
  | { readonly kind: 'deleteLabel'; readonly label: LabelId };

/** The zooms that LifeViewer takes for a label. */
const LEAST_ZOOM = 1 / 16;
const MOST_ZOOM = 64;

/** A label's text as it is offered for rewording. */
export function typedLabel(text: string): string {
  return text.replaceAll('##', '#');
}

/** A quote would end the string, and `#` starts a variable: only those that the label had before stay so. */
function writtenLabel(typed: string, before = ''): string {
  const variables = new Set(before.match(/#./g));
  return typed
    .trim()
    .replace(/\r\n?|\n/g, '\\n')
    .replace(/[\s\0]+/g, ' ')
    .replace(/(^|\s)"/g, '$1“')
    .replaceAll('"', '”')
    .replace(/#([A-Z]?)/g, (whole, letter) => (letter && variables.has(whole) ? whole : `#${whole}`));
}

function shiftedTerms(command: Command, by: Point): [Term, string][] {
  const coordinates = command.filter(({ text }) => !Number.isNaN(numberIn(text))).slice(0, -1);
  return coordinates.flatMap((term, i): [Term, string][] => {
    const distance = i % 2 === 0 ? by.x : by.y;
    return distance === 0 ? [] : [[term, spellNumber(numberIn(term.text) + distance)]];
  });
}

/** Moves every annotation, for when all the cells have moved. */
export function shiftAnnotations(comments: readonly string[], by: Point): CommentChanges {
  if (by.x === 0 && by.y === 0) return new Map();
  return replaceTerms(
    comments,
    new Map(traceScript(comments).commands.flatMap((each) => shiftedTerms(each, by))),
  );
}

/** Keeps the annotations on their cells where a format puts a bounded board in the middle of the plane. */
export function annotationsCentered(comments: readonly string[], universe: Universe): CommentChanges {
  const { x, y } = centerBoard({ ...universe, cells: EMPTY_FIELD }).board;
  return shiftAnnotations(comments, { x: x - universe.board.x, y: y - universe.board.y });
}

/** A change at the index past the last comment adds to them. */
export function labelChanges(comments: readonly string[], edit: LabelEdit): CommentChanges {
  const { script, commands } = traceScript(comments);
  if (edit.kind === 'addLabel') {
    const [{ at, generation }, track] = [edit, script.track ?? STILL];
    const lines = writeAnnotations([
      {
        ...FIRST_STYLES.LABEL,
        kind: 'LABEL',
        points: [{ x: at.x - track.x * generation, y: at.y - track.y * generation }],
        zoom: Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, edit.zoom)),
        text: writtenLabel(edit.text),
      },
    ]);
    // Ahead of the other scripts, it takes on none of their times, speeds or ranges.
    const first = blocksIn(comments).at(0)?.opening.line ?? comments.length;
    return new Map([[first, [...lines, ...comments.slice(first, first + 1)]]]);
  }
  const { index, text } = edit.label;
  const label = script.annotations.at(index);
  if (label?.kind !== 'LABEL' || label.text !== text)
    throw new RefusalError('That label is no longer there.');
  const command = commands[index];
  if (edit.kind === 'moveLabel') return replaceTerms(comments, new Map(shiftedTerms(command, edit.by)));
  if (edit.kind === 'deleteLabel') return replaceTerms(comments, new Map(command.map((term) => [term, ''])));
  return replaceTerms(
    comments,
    new Map([[command[command.length - 1], `"${writtenLabel(edit.text, text)}"`]]),
  );
}
