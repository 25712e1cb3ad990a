import { formatCount } from '../../base';
import type { Problem } from './document';
import { failAt, problemAt } from './problems';
import type { StatedRule } from './stated-rule';

const HIGHEST_STATE = { history: 6, super: 25 };
const WALL_STATE = 6;

/** Reads the numbered states of RLE and macrocell. History and Super rules mark cells: odd states are live. */
export class CellStates {
  private firstMark = -1;
  private firstWall = -1;

  constructor(
    private readonly text: string,
    private readonly marks: StatedRule['marks'],
  ) {}

  isLive(state: number, offset: number): boolean {
    if (state <= 1) return state === 1;
    if (!this.marks)
      failAt(
        this.text,
        offset,
        `Cell state ${formatCount(state)} does not exist in a two-state rule. Is the rule meant to be LifeHistory?`,
      );
    if (state > HIGHEST_STATE[this.marks])
      failAt(
        this.text,
        offset,
        `Cell state ${formatCount(state)} does not exist in this rule: the highest is ${HIGHEST_STATE[this.marks]}.`,
      );
    if (this.firstMark < 0) this.firstMark = offset;
    if (state === WALL_STATE && this.firstWall < 0) this.firstWall = offset;
    return state % 2 === 1;
  }

  notices(): Problem[] {
    const notices: Problem[] = [];
    if (this.firstMark >= 0)
      notices.push(
        problemAt(
          this.text,
          this.firstMark,
          `Odd states are read as live and even states as dead. Saving drops the ${this.family} marks.`,
        ),
      );
    if (this.firstWall >= 0)
      notices.push(
        problemAt(
          this.text,
          this.firstWall,
          `State 6 kills the cells that touch it in ${this.family}. Here it is a dead cell, so the evolution differs.`,
        ),
      );
    return notices;
  }

  losses(): string[] {
    return this.firstMark < 0
      ? []
      : [`The ${this.family} marks are dropped: only live and dead cells are kept.`];
  }

  private get family(): string {
    return this.marks === 'super' ? 'LifeSuper' : 'LifeHistory';
  }
}
