import { isEmpty } from '../cells';
import type { PatternDocument } from '../formats';
import type { Written } from './document-sync';
import { FileMemory, fingerprintOf, type Store } from './file-memory';

/** A starting pattern, and the texts that came from it. */
interface Run {
  readonly text: string;
  readonly generation: string;
  /** The mark of each text that was written in this run. */
  readonly marks: readonly string[];
}

/** What release 1.0.0 kept: the generations that it wrote, and the fingerprint of the last such text. */
interface FirstRun extends Omit<Run, 'marks'> {
  readonly later: readonly string[];
  readonly fingerprint: number;
}

/** Undo, or another branch, can bring back a text of an earlier run. */
const REMEMBERED_RUNS = 4;
const REMEMBERED_MARKS = 1000;

/** The same for texts that differ only in their names, comments and line ends. */
function markOf({ text, pattern }: PatternDocument): string {
  return `${pattern.generation}:${fingerprintOf(text.replace(/^\s*[!#].*|\s+/gm, ''))}`;
}

function includes(run: Run | FirstRun, document: PatternDocument, mark: string): boolean {
  if ('marks' in run) return run.marks.includes(mark);
  return (
    run.later.includes(document.pattern.generation.toString()) ||
    run.fingerprint === fingerprintOf(document.text)
  );
}

/** Keeps a starting pattern from the moment that a later generation replaces it, for that run alone. */
export class StartingPatterns {
  private readonly memory: FileMemory<FirstRun | readonly (Run | FirstRun)[]>;

  constructor(store: Store) {
    this.memory = new FileMemory(store, 'life.start:');
  }

  /** The text that the run in `document` started from. */
  startOf(uri: string, document: PatternDocument): string | undefined {
    return this.runOf(uri, document)?.text;
  }

  /** The newest start kept for the file, whatever the file holds now. */
  latest(uri: string): string | undefined {
    return this.runs(uri).at(0)?.text;
  }

  /** Returns whether this write was the one that replaced the start. */
  noteWrite(uri: string, { before, after, previous, next }: Written): boolean {
    const continued = this.runOf(uri, before);
    const { text, generation } = continued ?? { text: before.text, generation: `${previous.generation}` };
    const isWipedOut = next.generation === previous.generation && isEmpty(next.cells.occupied);
    if (next.generation <= BigInt(generation) || isWipedOut) return false;
    const earlier = !continued ? [] : 'marks' in continued ? continued.marks : [markOf(before)];
    const run = { text, generation, marks: [...earlier, markOf(after)].slice(-REMEMBERED_MARKS) };
    const others = this.runs(uri).filter((other) => other.text !== text);
    const again = continued ? undefined : this.runs(uri).find((other) => other.text === text);
    if (again && 'marks' in again) run.marks = [...again.marks, ...run.marks].slice(-REMEMBERED_MARKS);
    this.memory.set(uri, [run, ...others].slice(0, REMEMBERED_RUNS));
    return !continued;
  }

  move(from: string, to: string): void {
    this.memory.move(from, to);
  }

  private runs(uri: string): readonly (Run | FirstRun)[] {
    return [this.memory.get(uri) ?? []].flat();
  }

  private runOf(uri: string, document: PatternDocument): Run | FirstRun | undefined {
    const runs = this.runs(uri);
    if (runs.length === 0) return undefined;
    const mark = markOf(document);
    return runs.find((run) => includes(run, document, mark));
  }
}
