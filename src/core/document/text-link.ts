import { sameRect } from '../base';
import { patchBetween } from '../cells';
import { centerBoard } from '../formats';
import { sameLaws, sameUniverse, type Universe } from '../pattern';
import { habitableArea } from '../rule';
import type { Commit, CommitOutcome } from './commit';

/** Whether `loaded` is only `sent` come back from a format that keeps a bounded board in the middle. */
export function isRecentered(sent: Universe, loaded: Universe): boolean {
  return !sameRect(sent.board, loaded.board) && sameUniverse(centerBoard(sent), loaded);
}

/** What was on screen before a commit that failed, and the text that it had run from. */
export interface InterruptedRun {
  readonly source: Universe;
  readonly screen: Universe;
}

/** The grid's end of the document sync: what the text holds, counting the commits still on their way. */
export class TextLink {
  /** Whether the latest commit reached the text, once the host has answered. */
  settled: Promise<boolean> = Promise.resolve(true);
  interrupted: InterruptedRun | null = null;

  constructor(
    readonly epoch: number,
    public base: Universe,
    private readonly send: (commit: Commit) => Promise<CommitOutcome>,
  ) {}

  /** Commits go out at once, without waiting for earlier ones, so closing the tab cannot strand any. */
  commit(next: Universe, statesBoundary: boolean): Promise<CommitOutcome> {
    const outcome = this.send({ epoch: this.epoch, change: this.changeTo(next, statesBoundary) });
    this.base = next;
    this.settled = outcome.then(({ kind }) => kind === 'written');
    return outcome;
  }

  private changeTo(next: Universe, statesBoundary: boolean): Commit['change'] {
    const { base } = this;
    const { board, generation } = next;
    const keepsBoard = sameRect(board, habitableArea(base, board));
    if (statesBoundary || !keepsBoard || generation !== base.generation || !sameLaws(base, next)) {
      return { kind: 'replacement', universe: next, statesBoundary };
    }
    return { kind: 'patch', ...patchBetween(base.cells, next.cells), generation, board };
  }
}
