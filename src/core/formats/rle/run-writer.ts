import type { Point } from '../../base';
import { FormatError, MAX_TEXT_SIZE, STATES_PER_PREFIX, TOO_LARGE } from '../text';

export const LINE_LENGTH = 70;
const DECODER = new TextDecoder();
const STATE_LETTERS = [
  '.',
  ...['', ...'pqrstuvwxy'].flatMap((prefix) =>
    Array.from({ length: STATES_PER_PREFIX }, (_, i) => prefix + String.fromCharCode(65 + i)),
  ),
];
const TWO_STATE_LETTERS = ['b', 'o', ...STATE_LETTERS.slice(2)];

export interface RunStyle {
  readonly lineEnd: string;
  /** States 0 and 1 are `.` and `A`, not `b` and `o`. */
  readonly lettersStates: boolean;
  /** Each row starts a line. */
  readonly breaksRows?: boolean;
  /** How much of the first line is taken already. */
  readonly column?: number;
  /** The place that the text before has reached, if not the corner. */
  readonly from?: Point;
}

/** Spells live runs, given in reading order, in lines that never part a count from its letter. */
export class RunWriter {
  column: number;
  private x: number;
  private y: number;
  private bytes = new Uint8Array(64);
  private size = 0;
  private readonly letters: readonly string[];

  constructor(
    private readonly corner: Point,
    private readonly style: RunStyle,
  ) {
    this.x = (style.from ?? corner).x;
    this.y = (style.from ?? corner).y;
    this.column = style.column ?? 0;
    this.letters = style.lettersStates ? STATE_LETTERS : TWO_STATE_LETTERS;
  }

  moveTo(x: number, y: number): void {
    if (y > this.y) {
      this.addToken('$', y - this.y);
      this.x = this.corner.x;
      if (this.style.breaksRows) this.makeRoom(LINE_LENGTH);
    }
    if (x > this.x) this.addToken(this.letters[0], x - this.x);
    this.x = x;
    this.y = y;
  }

  addRun(x: number, y: number, length: number, state: number): void {
    this.moveTo(x, y);
    this.addToken(this.letters[state], length);
    this.x += length;
  }

  addToken(letter: string, count = 1): void {
    const digits = count === 1 ? '' : String(count);
    this.makeRoom(digits.length + letter.length);
    this.append(digits);
    this.append(letter);
    this.column += digits.length + letter.length;
  }

  /** Starts a new line unless `length` more characters fit on this one. */
  makeRoom(length: number): void {
    if (this.column <= 0 || this.column + length <= LINE_LENGTH) return;
    this.append(this.style.lineEnd);
    this.column = 0;
  }

  text(): string {
    return DECODER.decode(this.bytes.subarray(0, this.size));
  }

  private append(text: string): void {
    if (this.size + text.length > this.bytes.length) {
      if (this.bytes.length >= MAX_TEXT_SIZE) throw new FormatError(`${TOO_LARGE} Save as macrocell (.mc).`);
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    for (let i = 0; i < text.length; i++) this.bytes[this.size++] = text.charCodeAt(i);
  }
}
