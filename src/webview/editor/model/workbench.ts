import { computed, effect, signal } from '@preact/signals';
import type { Course, Outcome } from '../../../core/analysis';
import { type Point, type Rect, RefusalError, SerialQueue } from '../../../core/base';
import { tileCountOf } from '../../../core/cells';
import type { Clip, Edit } from '../../../core/pattern';
import { isAdvancing } from '../../../core/simulation';
import type { Editor } from './editor';

/** The last answer stays up this long for the next one, so that a moving pointer does not make it flicker. */
const STALE_ANSWER_MS = 150;
/** A preview travels to the worker with each move, which a larger one would slow. */
const MAX_HELD_TILES = 1000;
const TOO_LARGE = 'This is too large to try out.';
const RUNNING = 'Pause to see it.';

type Uses = Pick<
  Editor,
  'messages' | 'screen' | 'simulation' | 'cursor' | 'selection' | 'analysis' | 'editing' | 'pasting'
>;

const isLarge = ({ cells }: Clip): boolean => tileCountOf(cells.occupied) > MAX_HELD_TILES;

/** What is known about the piece in hand, which is the preview or else the selection, and the ways to step it. */
export class WorkbenchModel {
  readonly isOutcomeOn = signal(false);
  /** What would happen if the piece were dropped here. Null while none is held, or Outcome is off. */
  readonly outcome = signal<Outcome | RefusalError | 'working' | null>(null);
  /** The piece's course if it is a ship, and the corner that the course's places count from. */
  readonly ship = signal<{ readonly course: Course; readonly corner: Point } | null>(null);
  /** It changes whenever the cells on screen do. Null while they are on the move. */
  readonly moment = computed(() => {
    const { analysis, screen, simulation } = this.uses;
    const status = screen.status.value;
    if (!status || isAdvancing(status) || !simulation.isLoaded.value) return null;
    return `${analysis.patternVersion.value} ${status.generation}`;
  });
  private readonly piece = computed<Clip | Rect | null>(() => {
    const { pasting, selection } = this.uses;
    return pasting.arriving.value?.clip ?? selection.lifted.value?.clip ?? selection.area.value;
  });
  /** The edit that dropping the piece would make. */
  private readonly drop = computed<Extract<Edit, { kind: 'place' | 'move' }> | null>(() => {
    const { pasting, selection } = this.uses;
    const placing = pasting.corner.value && pasting.editAt(pasting.corner.value);
    if (placing?.kind === 'place')
      return { ...placing, clip: { ...placing.clip, aged: null }, words: undefined };
    const [lifted, area] = [selection.lifted.value, selection.area.value];
    // A selection at rest counts too, since steps and nudges put it down at once.
    return (
      placing ?? (area && { kind: 'move', area: lifted && !lifted.isDropped ? lifted.from : area, to: area })
    );
  });
  private readonly course = signal<{ readonly of: Clip | Rect; readonly found: Course | null } | null>(null);
  private readonly steps = new SerialQueue();

  constructor(private readonly uses: Uses) {
    effect(() => this.followOutcome());
    effect(() => this.followCourse());
    effect(() => {
      const [piece, course] = [this.piece.value, this.course.value];
      const corner = uses.pasting.corner.value ?? uses.selection.area.value;
      if (!course || !corner) this.ship.value = null;
      else if (course.of === piece) this.ship.value = course.found && { course: course.found, corner };
    });
  }

  toggleOutcome(): void {
    const isOn = (this.isOutcomeOn.value = !this.isOutcomeOn.value);
    if (this.drop.value) return;
    this.uses.messages.say(
      isOn ? 'Outcome is on. Paste a pattern or select one to see what it would do.' : 'Outcome is off',
    );
  }

  /** Each step waits for the one before, since it begins where that one left the piece. */
  step(direction: 1 | -1): Promise<unknown> {
    const { editing, messages, pasting, selection, simulation } = this.uses;
    return this.steps.add(async () => {
      if (selection.lifted.value) return messages.say('Put the selection down to step it.');
      const clip = pasting.arriving.value?.clip;
      if (!clip) return editing.withSelection((area) => editing.submit({ kind: 'step', area, direction }));
      const stepped = await simulation.api.stepClip(clip, direction, pasting.adoptedRule.value);
      if ('ok' in stepped) return messages.say(stepped.message);
      return pasting.arriving.value?.clip === clip && pasting.showStepped(stepped.clip, stepped.shift);
    });
  }

  async selectObject(): Promise<void> {
    const { cursor, messages, pasting, selection, simulation } = this.uses;
    const cell = cursor.menuCell ?? cursor.cell.value;
    const area = cell && (await simulation.api.objectAt({ x: cell.x, y: cell.y }));
    if (!area) return messages.say('Point at an object, and press A to select it.');
    if ('ok' in area) return messages.say(area.message);
    pasting.cancel();
    selection.select(area);
  }

  shrinkSelection(): Promise<void> {
    const { editing, messages, selection, simulation } = this.uses;
    return editing.withSelection(async (area) => {
      const fitted = await simulation.api.boundsWithin(area);
      if (fitted) selection.select(fitted);
      else messages.say('The selection has no live cells to shrink to.');
    });
  }

  private followOutcome(): (() => void) | undefined {
    const { simulation } = this.uses;
    const drop = this.isOutcomeOn.value ? this.drop.value : null;
    const refusal =
      drop && (!this.moment.value ? RUNNING : 'clip' in drop && isLarge(drop.clip) && TOO_LARGE);
    if (!drop || refusal) {
      if (this.outcome.peek() && simulation.isLoaded.peek()) void simulation.api.outcome(null);
      return void (this.outcome.value = refusal ? new RefusalError(refusal) : null);
    }
    const timer = setTimeout(() => (this.outcome.value = 'working'), STALE_ANSWER_MS);
    const withdraw = askSoon(
      () => simulation.api.outcome(drop),
      (outcome) => {
        clearTimeout(timer);
        this.outcome.value = outcome;
      },
    );
    return () => (clearTimeout(timer), withdraw());
  }

  private followCourse(): (() => void) | undefined {
    const { pasting, simulation } = this.uses;
    const piece = this.piece.value;
    if (!piece || !this.moment.value || ('cells' in piece && isLarge(piece)))
      return void (this.course.value = null);
    const rule = pasting.adoptedRule.value;
    return askSoon(
      () => simulation.api.course(piece, rule),
      (found) => (this.course.value = { of: piece, found }),
    );
  }
}

/**
 * Asks once the present task has sent its own calls, since an edit is announced just before it is sent.
 * The function that it gives withdraws the question.
 */
function askSoon<T>(ask: () => Promise<T>, answered: (answer: T) => void): () => void {
  let isWanted = true;
  void Promise.resolve().then(async () => {
    const answer = isWanted ? await ask() : null;
    if (isWanted) answered(answer as T);
  });
  return () => void (isWanted = false);
}
