import { countBits, EMPTY_RECT, finishJob } from '../../base';
import { type Cells, fieldOf } from '../../cells';
import {
  createLoneTileEngine,
  createShortRunEngine,
  type Engine,
  EngineLimitError,
  type LoneTileEngine,
  MEGABYTE,
} from '../../engines';
import type { Universe } from '../../pattern';
import { INFINITE, type Rule, type World } from '../../rule';
import { takeCensus, UNCLASSIFIED } from '../census';
import { identify } from '../settling';
import { AshCounter } from './ash-counter';
import { Escapes } from './escapes';

/*
 * Runs a soup in strides, looking at nothing but its population until that repeats. Only then are the cells
 * looked at, and they must prove it. Every limit is counted and none is timed, so a soup has the same outcome on
 * every machine, whatever ran before it.
 *
 * It stands beside `SettlingSearch`, which reads every generation and finds the exact one at which a pattern
 * settles. With that and a census, `npm run bench soups` shows a search to be dozens of times slower.
 */

/** The longest-lived 16×16 soups known in Life last a little over 50,000 generations. */
const MAX_GENERATIONS = 60_000;
const MAX_POPULATION = 50_000;
/** The populations of all generations, added up. */
const MAX_WORK = 200_000_000;
/** Even, and a multiple of the commonest periods, so that most ash has the same population after every stride. */
const STRIDE = 60;
/** A wide neighborhood could fill all memory in one stride, so its population is checked this often. */
const WIDE_STEP = 2;
const MOST_MATCHES_NEEDED = 4;
/**
 * Identify and Census are costly on what has not settled, such as replicators, whose population echoes itself.
 * So they wait until it has repeated twice and this many strides more, and after each failure for twice as long.
 */
const STEADY_MATCHES = { unknown: 6, passing: 32 };
const PATIENCE_PER_LOOK = 128;
/** Population times generations, for one try of Identify. */
const MAX_FULL_LOOK_WORK = 20_000_000;
/** Each is held to all the tiles after every stride. */
const MOST_ESCAPES = 64;
const MEMORY_BYTES = 64 * MEGABYTE;

export interface Ash {
  /** One for each object. */
  readonly apgcodes: readonly string[];
  /** About when it settled: the stride from which its population repeats. */
  readonly lifespan: number;
}

export class Settler {
  private readonly world: World;
  private readonly engine: Engine;
  /** The same engine, if ships can be taken out of it. */
  private readonly loneTiles: LoneTileEngine | null;
  private readonly counter: AshCounter | null;
  private readonly step: bigint;

  constructor(rule: Rule) {
    this.world = { rule, boundary: INFINITE, board: EMPTY_RECT };
    this.counter = rule.kind === 'binary' ? new AshCounter(rule, MEMORY_BYTES) : null;
    this.loneTiles = createLoneTileEngine(this.world, MEMORY_BYTES);
    this.engine = this.loneTiles ?? createShortRunEngine(this.world, { memoryBytes: MEMORY_BYTES });
    this.step = BigInt(rule.kind === 'range' ? WIDE_STEP : STRIDE);
  }

  /** What the cells leave behind. Null if they do not settle within the limits. `mostEscapes` changes only the speed. */
  settle(cells: Cells, mostEscapes = MOST_ESCAPES): Ash | null {
    const { engine, loneTiles, counter } = this;
    const escapes = counter && loneTiles && new Escapes(loneTiles, counter, STRIDE, mostEscapes);
    try {
      engine.load(fieldOf(cells));
      const ash = this.run(escapes);
      return ash === 'needs-all-ships' ? this.settle(cells, 0) : ash;
    } catch (error) {
      if (error instanceof EngineLimitError) return null;
      throw error;
    }
  }

  private run(escapes: Escapes | null): Ash | null | 'needs-all-ships' {
    const populations = [Number(this.engine.population())];
    let [failures, nextLook, steadyLooks] = [0, 0, 0];
    for (let time = STRIDE, work = 0; time <= MAX_GENERATIONS && work <= MAX_WORK; time += STRIDE) {
      const population = this.stride() + (escapes?.population ?? 0);
      if (escapes?.follow() === false) return 'needs-all-ships';
      if (population > MAX_POPULATION) return null;
      if (population === 0) return { apgcodes: [], lifespan: time };
      escapes?.gather();
      work += population * STRIDE;
      populations.push(population);
      const echo = time >= nextLook && echoOf(populations);
      if (!echo) continue;
      const lifespan = time - (echo.matches + echo.period - 1) * STRIDE;
      const count = this.counter?.count(this.engine, escapes?.ships) ?? 'unknown';
      if (typeof count !== 'string') return { apgcodes: count, lifespan };
      nextLook = time + ++failures * STRIDE;
      if (echo.matches < 2 * echo.period + STEADY_MATCHES[count] || countBits(++steadyLooks) !== 1) continue;
      if (escapes?.population) return 'needs-all-ships';
      const apgcodes = this.lookInFull(
        time,
        Math.min(PATIENCE_PER_LOOK * steadyLooks, MAX_FULL_LOOK_WORK / population),
      );
      if (apgcodes) return { apgcodes, lifespan };
    }
    return null;
  }

  /** Gives the population, and stops short if that is past the limit. */
  private stride(): number {
    let population = 0;
    for (let done = 0; done < STRIDE && population <= MAX_POPULATION; done += Number(this.step)) {
      this.engine.advance(this.step);
      population = Number(this.engine.population());
    }
    return population;
  }

  private lookInFull(time: number, maxGenerations: number): string[] | null {
    const now: Universe = { ...this.world, cells: this.engine.cells(), generation: BigInt(time) };
    const { settling, searched } = finishJob(identify(now, { maxGenerations, memoryBytes: MEMORY_BYTES }));
    if (!settling || settling.kind === 'gun' || settling.kind === 'puffer') return null;
    // Ships that only just miss something are counted once they are well clear of it.
    const wait = 2n * searched + BigInt(PATIENCE_PER_LOOK);
    this.engine.advance(wait);
    const later = { ...now, cells: this.engine.cells(), generation: now.generation + wait };
    const { kinds } = finishJob(takeCensus(later, MEMORY_BYTES));
    return kinds.flatMap(({ apgcode, count }) => Array<string>(count).fill(apgcode ?? UNCLASSIFIED));
  }
}

/** How many of the last populations match the one a period before, if enough do to be worth a look. */
function echoOf(populations: readonly number[]): { period: number; matches: number } | null {
  const last = populations.length - 1;
  for (let period = 1; period < last; period++) {
    let matches = 0;
    while (matches + period <= last && populations[last - matches] === populations[last - matches - period])
      matches++;
    if (matches >= Math.min(period + 1, MOST_MATCHES_NEEDED)) return { period, matches };
  }
  return null;
}
