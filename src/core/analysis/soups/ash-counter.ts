import { finishJob, type Rect } from '../../base';
import { type BinaryRule, hasBirthOnZero } from '../../rule';
import {
  apgcodeOf,
  atOrigin,
  boxOf,
  type Hull,
  isMoving,
  lastContact,
  type Orbit,
  OrbitFinder,
  Partition,
  sameVelocity,
  separate,
  type Shape,
  shapeAt,
  shapeKey,
  shipHull,
  vantageOf,
} from '../objects';
import { INFLUENCE, islandsOf, leaveEachOtherAlone } from './clusters';

/*
 * A census for ash that is made of the same few things time after time. The cells come in clusters, and
 * what each shape turned out to be is remembered. Clusters that each repeat alone, and that can never come within
 * reach of each other, prove at once that the soup has settled and what it holds. Clusters that keep pace and
 * come close are looked up again as one shape. Whatever is harder than that is left to Identify and Census.
 */

/** The apgcode of each object, or why there is no answer yet: a ship has yet to pass something, or worse. */
export type AshCount = readonly string[] | 'passing' | 'unknown';

interface Findings {
  /** Its phases count from the shape's top left. */
  readonly orbit: Orbit;
  readonly apgcodes: readonly string[];
}

interface Kind extends Findings {
  /** Around every phase of one period, from the shape's top left. */
  readonly envelope: Rect;
  /** With the shape's top left at the origin. */
  readonly hull: Hull;
}

interface Piece {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  readonly kind: Kind;
}

const MAX_PERIOD = 120;
const MAX_PIECE_CELLS = 2000;
/** Every pair of pieces is compared. */
const MAX_PIECES = 5000;
/** A pentadecathlon falls into two clusters that do not repeat alone. More than this many is a soup still burning. */
const MAX_FRAGMENTS = 8;
/** Over all phases of all remembered shapes. */
const MAX_REMEMBERED_CELLS = 200_000;
/** A shape this wide and high, which most objects are, has a key that is a small integer. */
const [SMALL_WIDTH, SMALL_HEIGHT] = [5, 6];
/** Up to this width a row is one word. */
const WORD_WIDTH = 30;

const VANTAGE = /* @__PURE__ */ vantageOf({ period: 1, dx: 0, dy: 0 }, 1, []);

export class AshCounter {
  private orbits: OrbitFinder;
  private readonly kinds = new Map<number | string, Kind | null>();
  private rememberedCells = 0;

  constructor(
    private readonly rule: BinaryRule,
    private readonly memoryBytes: number,
  ) {
    this.orbits = new OrbitFinder(rule, memoryBytes);
  }

  count(clusters: readonly Shape[]): AshCount {
    if (this.rememberedCells > MAX_REMEMBERED_CELLS) this.forget();
    let pieces = this.piecesOf(clusters);
    while (pieces) {
      const meetings = meetingsOf(pieces);
      if (!meetings) return 'passing';
      if (meetings.length === 0) return apgcodesOf(pieces);
      pieces = this.piecesOf(joined(pieces, meetings));
    }
    return 'unknown';
  }

  private forget(): void {
    this.kinds.clear();
    this.orbits = new OrbitFinder(this.rule, this.memoryBytes);
    this.rememberedCells = 0;
  }

  /** Null unless they all repeat. Those that do not repeat alone get one more try together. */
  private piecesOf(shapes: readonly Shape[]): Piece[] | null {
    if (shapes.length > MAX_PIECES) return null;
    const pieces: Piece[] = [];
    const fragments: Shape[] = [];
    for (const shape of shapes) {
      const piece = this.pieceOf(shape);
      if (piece) pieces.push(piece);
      else if (fragments.push(shape) > MAX_FRAGMENTS) return null;
    }
    if (fragments.length === 0) return pieces;
    const whole = this.pieceOf(fragments.flat());
    return whole && [...pieces, whole];
  }

  private pieceOf(shape: Shape): Piece | null {
    if (shape.length > MAX_PIECE_CELLS) return null;
    const box = boxOf(shape);
    const key = keyOf(shape, box);
    let kind = this.kinds.get(key);
    if (kind === undefined) this.kinds.set(key, (kind = this.study(shape)));
    return kind && { shape, x: box.x, y: box.y, kind };
  }

  private study(shape: Shape): Kind | null {
    const found = this.asNeighbors(atOrigin(shape)) ?? this.asCensusDoes(shape);
    this.rememberedCells += shape.length * (found?.orbit.period ?? 1);
    if (!found) return null;
    const { orbit, apgcodes } = found;
    const hull = shipHull({ ...orbit, origin: { x: 0, y: 0 } }, 0, VANTAGE);
    return { orbit, envelope: boxOf(orbit.phases.flat()), hull, apgcodes };
  }

  private asCensusDoes(shape: Shape): Findings | null {
    const orbit = finishJob(this.orbits.find(shape, MAX_PERIOD));
    const objects = orbit && finishJob(separate(orbit, this.orbits));
    return objects && { orbit, apgcodes: objects.map((object) => finishJob(apgcodeOf(object))) };
  }

  /** Most new shapes are only a new arrangement of still lifes and blinkers, which need not be run to tell. */
  private asNeighbors(shape: Shape): Findings | null {
    const islands = islandsOf(shape);
    if (islands.length < 2 || hasBirthOnZero(this.rule)) return null;
    const pieces: Piece[] = [];
    for (const island of islands) {
      const piece = this.pieceOf(island);
      if (piece?.kind.apgcodes.length !== 1 || piece.kind.orbit.period > 2 || isMoving(piece.kind.orbit))
        return null;
      pieces.push(piece);
    }
    const orbits = pieces.map(({ x, y, kind }) => ({ ...kind.orbit, origin: { x, y } }));
    if (!leaveEachOtherAlone(orbits, this.rule.table)) return null;
    const period = Math.max(...orbits.map((orbit) => orbit.period));
    const phases = period === 1 ? [shape] : [shape, orbits.flatMap((orbit) => shapeAt(orbit, 1))];
    return { orbit: { ...orbits[0], period, phases }, apgcodes: apgcodesOf(pieces) };
  }
}

function keyOf(shape: Shape, box: Rect): number | string {
  if (box.width > WORD_WIDTH) return shapeKey(shape);
  if (box.width > SMALL_WIDTH || box.height > SMALL_HEIGHT) {
    const rows = new Array<number>(box.height).fill(0);
    for (const { x, y } of shape) rows[y - box.y] |= 1 << (x - box.x);
    return rows.join();
  }
  let bits = 0;
  for (const { x, y } of shape) bits |= 1 << ((y - box.y) * SMALL_WIDTH + x - box.x);
  return bits;
}

function apgcodesOf(pieces: readonly Piece[]): string[] {
  const apgcodes: string[] = [];
  for (const { kind } of pieces) for (const apgcode of kind.apgcodes) apgcodes.push(apgcode);
  return apgcodes;
}

/** The pairs that keep pace within reach of each other. Null if any that do not keep pace may yet meet. */
function meetingsOf(pieces: readonly Piece[]): [number, number][] | null {
  const meetings: [number, number][] = [];
  for (let i = 0; i < pieces.length; i++) {
    const a = pieces[i];
    if (isStill(a)) continue;
    for (let j = 0; j < pieces.length; j++) {
      const b = pieces[j];
      if ((j <= i && !isStill(b)) || staysBeyond(a, b) || staysBeyond(b, a)) continue;
      if (lastContact(hullOf(a), hullOf(b)) === 0) continue;
      if (!sameVelocity(a.kind.orbit, b.kind.orbit)) return null;
      meetings.push([i, j]);
    }
  }
  return meetings;
}

/** Two still lifes are out of each other's reach, or they would be one cluster. */
function isStill({ kind: { orbit } }: Piece): boolean {
  return orbit.period === 1 && !isMoving(orbit);
}

/** The quick answer for most pairs: `a` is out of reach to the right of `b` or below it, and neither closes in. */
function staysBeyond(a: Piece, b: Piece): boolean {
  const { envelope: ahead, orbit: leader } = a.kind;
  const { envelope: behind, orbit: follower } = b.kind;
  return (
    (leader.dx >= 0 && follower.dx <= 0 && a.x + ahead.x >= b.x + behind.x + behind.width + INFLUENCE) ||
    (leader.dy >= 0 && follower.dy <= 0 && a.y + ahead.y >= b.y + behind.y + behind.height + INFLUENCE)
  );
}

function hullOf({ x, y, kind }: Piece): Hull {
  return kind.hull.map(({ low, high, lowSpeed, highSpeed }, i) => {
    const shift = VANTAGE.axes[i].x * x + VANTAGE.axes[i].y * y;
    return { low: low + shift, high: high + shift, lowSpeed, highSpeed };
  });
}

function joined(pieces: readonly Piece[], meetings: readonly [number, number][]): Shape[] {
  const partition = Partition.ofSize(pieces.length);
  for (const [a, b] of meetings) partition.join(a, b);
  const shapes = new Map<number, Shape>();
  pieces.forEach(({ shape }, i) => {
    const root = partition.root(i);
    shapes.set(root, shapes.get(root)?.concat(shape) ?? shape);
  });
  return [...shapes.values()];
}
