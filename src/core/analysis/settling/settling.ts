import { describeSpeed } from '../objects';

/** What a pattern does for ever, from some generation on. */
export interface Settling {
  /** `ash` has settled but for ships that are escaping. */
  readonly kind: 'extinct' | 'still-life' | 'oscillator' | 'spaceship' | 'gun' | 'ash';
  /** The first generation that behaves so, counted like the pattern's own. */
  readonly from: bigint;
  /** It behaved so from the first generation seen, which is not 0, so it may have settled before `from`. */
  readonly alreadySettled?: true;
  /** The least period. For ash it is that of what stays behind, or of the ships if nothing does. */
  readonly period: number;
  /** How far a spaceship moves in a period, y downward. Zero for every other kind. */
  readonly dx: number;
  readonly dy: number;
  /** The ships that leave ash, or that a gun fires in a period, most numerous first. */
  readonly ships: readonly ShipCount[];
}

export interface ShipCount {
  /** Null for ships without a common name. */
  readonly name: string | null;
  readonly count: number;
}

export interface Identity {
  /** Null when nothing was found. */
  readonly settling: Settling | null;
  /** How many generations were looked at. */
  readonly searched: bigint;
  /** Of the still life, oscillator or spaceship that the whole pattern becomes. */
  readonly apgcode: string | null;
  readonly name: string | null;
  /** Why the search stopped short, if it did, as a clause. */
  readonly obstacle?: string;
}

export function describeSettling(settling: Settling): string {
  const { kind, from, period, ships, alreadySettled } = settling;
  if (kind === 'extinct') return alreadySettled ? 'already extinct' : `extinct at ${from}`;
  const behavior = {
    'still-life': () => 'still life',
    oscillator: () => `period ${period}`,
    spaceship: () => `spaceship, ${describeSpeed(settling)}`,
    gun: () => `gun, period ${period}`,
    ash: () => `${describeShips(ships)} escaping`,
  }[kind]();
  if (alreadySettled) return `already settled, ${behavior}`;
  if (kind === 'ash') return `stabilizes at ${from}, ${behavior}`;
  return from === 0n ? behavior : `${behavior} from generation ${from}`;
}

export function describeIdentity({ settling, searched, apgcode, name, obstacle }: Identity): string {
  if (!settling) return `nothing found within ${searched} generations${obstacle ? `: ${obstacle}` : ''}`;
  const parts = [describeSettling(settling)];
  const { kind, period, dx, dy, ships } = settling;
  if (kind === 'spaceship') parts.push(`period ${period}`, `moving (${dx}, ${dy})`);
  if (kind === 'gun') parts.push(`firing ${describeShips(ships)} a period`);
  return `${name ? `${name}: ` : ''}${parts.join(', ')}${apgcode ? ` (${apgcode})` : ''}`;
}

function describeShips(ships: readonly ShipCount[]): string {
  const unnamed = ships.length > 1 ? 'other spaceship' : 'spaceship';
  const counts = ships.map(({ name, count }) => `${count} ${name ?? unnamed}${count === 1 ? '' : 's'}`);
  return counts.length > 1 ? `${counts.slice(0, -1).join(', ')} and ${counts.at(-1)}` : counts.join();
}
