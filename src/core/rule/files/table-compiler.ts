/*
 * Turns a table into a decision tree, as a regular expression is turned into an automaton.
 *
 * Once some inputs have been read, what is left of a transition that still matches is its *tail*: the sets that
 * the other inputs must lie in, and the next state. Equal tails are one object. A node of the tree is a list of
 * tails, best first, and reading a state leads to the list of their own tails. Lists are tidied so that those
 * that mean the same are mostly equal, and each is compiled once. Under `permute` a tail is a bag of sets, any of
 * which may take the next input, so the 40,320 orders of a transition are never spelled out.
 */
import { formatCount } from '../../wording/counts';
import { nearest } from '../neighborhood';
import { fail, MAX_TREE_ENTRIES, TREE_TOO_LARGE } from './sections';
import type { DecisionTree } from './sections';
import { bindingsOf } from './table-section';
import type { StateSet, Table } from './table-section';

interface Tail {
  readonly id: number;
  readonly result: number;
  /** It matches whatever the other inputs are. */
  readonly isCertain: boolean;
  /** An input in `sets[i]` leaves `rests[i]`. */
  readonly sets: readonly StateSet[];
  readonly rests: readonly Tail[];
  /** The number of the last list that `tidy` met it in. */
  seenIn: number;
}

/** A step is about one state of one tail. The limit keeps the refusal of a table that explodes quick. */
const MAX_STEPS = 30_000_000;
const STEPS_PER_TAIL = 30;
const STEPS_PER_LIST = 10;

export function compileTable(table: Table): DecisionTree {
  return new TableCompiler(table).compile();
}

class TableCompiler {
  private readonly setIds = new Map<StateSet, number>();
  private readonly setIdsByStates = new Map<string, number>();
  private readonly sets: StateSet[] = [];
  private readonly tails = new Map<number | string, Tail>();
  private readonly nodesByList = new Map<string, number>();
  private readonly nodesByEntries = new Map<string, number>();
  private readonly entries: number[] = [];
  private steps = 0;
  private lists = 0;

  constructor(private readonly table: Table) {}

  compile(): DecisionTree {
    const { states, shape, inputs, orders, transitions, singles } = this.table;
    const tails: Tail[] = [];
    for (const transition of transitions) {
      for (const entries of bindingsOf(transition, singles)) {
        const sets = entries.slice(0, -1).map((set) => this.idOf(set));
        const result = entries[inputs.length][0];
        if (!orders) tails.push(this.before(sets[0], this.bag(sets.slice(1).sort(byValue), result)));
        for (const order of orders ?? [])
          tails.push(
            this.sequence(
              order.map((i) => sets[i]),
              result,
            ),
          );
      }
    }
    // A cell that no transition matches stays as it is.
    const anyNeighbors = Array<number>(inputs.length - 1).fill(this.idOf(singles.flat()));
    singles.forEach((single, state) =>
      tails.push(this.sequence([this.idOf(single), ...anyNeighbors], state)),
    );
    const start = this.nodeOf(tails, inputs.length);
    return { states, neighborhood: nearest(shape), inputs, nodes: Uint32Array.from(this.entries), start };
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= MAX_STEPS) return;
    fail(
      this.table.heading,
      `The table is too intricate: building its decision tree passes the limit of ${formatCount(MAX_STEPS)} steps.`,
    );
  }

  /** Variables with the same states share a number. */
  private idOf(set: StateSet): number {
    return remember(this.setIds, set, () =>
      remember(this.setIdsByStates, [...set].sort(byValue).join(), () => this.sets.push(set) - 1),
    );
  }

  private tailOf(result: number, setIds: readonly number[], rests: readonly Tail[]): Tail {
    this.spend(STEPS_PER_TAIL);
    const sets = setIds.map((id) => this.sets[id]);
    const isCertain = sets.every((set, i) => set.length === this.table.states && rests[i].isCertain);
    return { id: this.tails.size, result, isCertain, sets, rests, seenIn: 0 };
  }

  private sequence(sets: readonly number[], result: number): Tail {
    return sets.reduceRight((rest, set) => this.before(set, rest), this.bag([], result));
  }

  private before(set: number, rest: Tail): Tail {
    return remember(this.tails, set * MAX_STEPS + rest.id, () => this.tailOf(rest.result, [set], [rest]));
  }

  /** The sets are in rising order. */
  private bag(sets: readonly number[], result: number): Tail {
    this.spend(sets.length);
    return remember(this.tails, `${sets.join()}>${result}`, () => {
      const distinct = [...new Set(sets)];
      const rests = distinct.map((set) =>
        this.bag(
          sets.filter((_, i) => i !== sets.indexOf(set)),
          result,
        ),
      );
      return this.tailOf(result, distinct, rests);
    });
  }

  /** The offset of the node that asks for the first of `inputsLeft` inputs. */
  private nodeOf(tails: readonly Tail[], inputsLeft: number): number {
    const lists = this.table.singles.map((): Tail[] => []);
    for (const { sets, rests } of tails) {
      sets.forEach((set, i) => {
        this.spend(set.length);
        for (const state of set) lists[state].push(rests[i]);
      });
    }
    const entries: number[] = [];
    lists.forEach((list, state) => {
      if (inputsLeft === 1) entries.push(list[0].result);
      else if (state > 0 && sameTails(list, lists[state - 1])) entries.push(entries[state - 1]);
      else entries.push(this.childOf(list, inputsLeft - 1));
    });
    return remember(this.nodesByEntries, `${inputsLeft}:${entries.join()}`, () => {
      if (this.entries.length + entries.length > MAX_TREE_ENTRIES) fail(this.table.heading, TREE_TOO_LARGE);
      return this.entries.push(...entries) - entries.length;
    });
  }

  private childOf(list: readonly Tail[], inputsLeft: number): number {
    const tails = this.tidy(list);
    this.spend(STEPS_PER_LIST + tails.length);
    return remember(this.nodesByList, tails.map(({ id }) => id).join(), () => this.nodeOf(tails, inputsLeft));
  }

  /** Drops the tails that cannot change the result, and sorts those whose order cannot. */
  private tidy(list: readonly Tail[]): Tail[] {
    const certain = list.findIndex((tail) => tail.isCertain);
    let end = certain;
    while (end > 0 && list[end - 1].result === list[certain].result) end--;
    const tidied: Tail[] = [];
    let alike: Tail[] = [];
    const flush = (): void => {
      for (const tail of alike.sort((a, b) => a.id - b.id)) tidied.push(tail);
      alike = [];
    };
    this.lists++;
    for (let i = 0; i < end; i++) {
      const tail = list[i];
      if (tail.seenIn === this.lists) continue;
      tail.seenIn = this.lists;
      if (alike.length > 0 && alike[0].result !== tail.result) flush();
      alike.push(tail);
    }
    flush();
    tidied.push(list[certain]);
    return tidied;
  }
}

const byValue = (a: number, b: number): number => a - b;

function sameTails(a: readonly Tail[], b: readonly Tail[]): boolean {
  return a.length === b.length && a.every((tail, i) => tail === b[i]);
}

function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make()));
  return value;
}
