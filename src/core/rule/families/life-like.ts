/* Births and survivals by count, such as B3/S23 and B2/S34H, with letters where the arrangement matters. */
import { countBits, RefusalError } from '../../base';
import { arrangementOf, lettersFor, namesOf } from '../hensel';
import { nearest, neighborBits, type Neighborhood } from '../neighborhood';
import { type BinaryRule, CENTER_BIT, type NeighborCounts } from '../rule';

/** Names such as `3a`: a count, and its letter if it has any. */
type Arrangements = ReadonlySet<string>;

interface Lattice {
  readonly suffix: string;
  readonly neighborhood: Neighborhood;
  readonly neighbors: number;
  readonly lettersFor: (count: number) => string[];
  readonly arrangementOf: (cells: number) => string;
}

const HEXAGON_CLOCKWISE = [1, 5, 8, 7, 3, 0];
const VON_NEUMANN_BITS = neighborBits(nearest('vonNeumann'));

const SQUARE: Lattice = {
  suffix: '',
  neighborhood: nearest('moore'),
  neighbors: 8,
  lettersFor,
  arrangementOf,
};
const LATTICES: Readonly<Record<string, Lattice>> = {
  '': SQUARE,
  h: {
    suffix: 'H',
    neighborhood: nearest('hexagonal'),
    neighbors: 6,
    lettersFor: (count) => (count >= 2 && count <= 4 ? ['o', 'm', 'p'] : []),
    arrangementOf: hexagonalArrangementOf,
  },
  v: {
    suffix: 'V',
    neighborhood: nearest('vonNeumann'),
    neighbors: 4,
    lettersFor: () => [],
    arrangementOf: (cells) => `${countBits(cells & VON_NEUMANN_BITS)}`,
  },
};

/** Ortho, meta and para, as on a benzene ring: all side by side, unevenly spread, evenly spread. */
function hexagonalArrangementOf(cells: number): string {
  const ring = HEXAGON_CLOCKWISE.reduce((bits, cell, i) => bits | (((cells >> cell) & 1) << i), 0);
  const turned = (steps: number): number => ((ring << steps) | (ring >> (6 - steps))) & 63;
  const count = countBits(ring);
  if (count < 2 || count > 4) return `${count}`;
  if (countBits(ring ^ turned(1)) === 2) return `${count}o`;
  return ring === turned(2) || ring === turned(3) ? `${count}p` : `${count}m`;
}

const countsOf = ({ neighbors }: Lattice): number[] => Array.from({ length: neighbors + 1 }, (_, n) => n);

function arrangementsFor(lattice: Lattice, count: number): string[] {
  return namesOf(count, lattice.lettersFor(count));
}

export function ruleFromCounts({ birth, survival }: NeighborCounts): BinaryRule {
  const arrangements = (mask: number): Arrangements =>
    new Set(countsOf(SQUARE).flatMap((count) => (mask & (1 << count) ? arrangementsFor(SQUARE, count) : [])));
  return ruleOf(SQUARE, arrangements(birth), arrangements(survival));
}

export function parseLifeLike(spelling: string): BinaryRule | null {
  const match = /^([bs]?)(\d[-\dac-rt-z]*|)([/_]?)([bs]?)(\d[-\dac-rt-z]*|)$/.exec(
    spelling.toLowerCase().replace(/[hv]$/, ''),
  );
  if (!match) return null;
  const [, firstMark, first, separator, secondMark, second] = match;
  if (firstMark === secondMark && (firstMark !== '' || separator === '')) return null;
  // Where neither half is marked, survivals were written first.
  const halves = firstMark === 'b' || secondMark === 's' ? [first, second] : [second, first];
  const lattice = LATTICES[/[hv]?$/i.exec(spelling)?.[0].toLowerCase() ?? ''];
  const [birth, survival] = halves.map((half) => readArrangements(lattice, half));
  return ruleOf(lattice, birth, survival);
}

/** The arrangements that one half of a rule lists. */
function readArrangements(lattice: Lattice, half: string): Arrangements {
  const arrangements = new Set<string>();
  for (const [, digit, minus, letters] of half.matchAll(/(\d)(-?)(\D*)/g)) {
    const count = Number(digit);
    if (count > lattice.neighbors) throw new RefusalError(`counts go from 0 to ${lattice.neighbors}`);
    const allowed = lattice.lettersFor(count);
    const stray = [...letters].find((letter) => !allowed.includes(letter));
    if (stray) {
      const choice = allowed.length > 0 ? `only the letters ${allowed.join('')}` : 'no letters';
      throw new RefusalError(`"${stray}" cannot follow ${count}, which takes ${choice}`);
    }
    for (const name of arrangementsFor(lattice, count)) {
      if (letters === '' || letters.includes(name[1]) !== (minus === '-')) arrangements.add(name);
    }
  }
  return arrangements;
}

function ruleOf(lattice: Lattice, birth: Arrangements, survival: Arrangements): BinaryRule {
  const [born, surviving] = [spell(lattice, birth), spell(lattice, survival)];
  const maskOf = (digits: string): number => [...digits].reduce((mask, n) => mask | (1 << Number(n)), 0);
  const totalistic = lattice === SQUARE && /^\d*$/.test(born + surviving);
  const counts = totalistic ? { birth: maskOf(born), survival: maskOf(surviving) } : null;
  const table = new Uint8Array(512);
  for (let cells = 0; cells < table.length; cells++) {
    const isAlive = (cells & CENTER_BIT) !== 0;
    // Every start of the program makes Life, and naming each arrangement would take it a millisecond.
    table[cells] = counts
      ? ((isAlive ? counts.survival << 1 : counts.birth) >> countBits(cells)) & 1
      : Number((isAlive ? survival : birth).has(lattice.arrangementOf(cells)));
  }
  const name = `B${born}/S${surviving}${lattice.suffix}`;
  return { kind: 'binary', name, key: name, states: 2, neighborhood: lattice.neighborhood, table, counts };
}

/** The shortest spelling, without a minus where that is no longer. */
function spell(lattice: Lattice, arrangements: Arrangements): string {
  const spellCount = (count: number): string => {
    const all = arrangementsFor(lattice, count);
    const present = all.filter((name) => arrangements.has(name)).map((name) => name[1]);
    const absent = all.filter((name) => !arrangements.has(name)).map((name) => name[1]);
    if (present.length === 0) return '';
    if (absent.length === 0) return `${count}`;
    return absent.length + 1 < present.length ? `${count}-${absent.join('')}` : `${count}${present.join('')}`;
  };
  return countsOf(lattice).map(spellCount).join('');
}
