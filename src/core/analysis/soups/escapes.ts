import { enclose, inflate, type Point, type Rect } from '../../base';
import type { LoneTileEngine } from '../../engines';
import { isMoving } from '../objects';
import type { AshCounter } from './ash-counter';
import { INFLUENCE, mayMeet, type AshPiece } from './pieces';

/*
 * A quarter of a soup's stepping would go to gliders that have long since left it. So a small ship with nothing
 * ahead of it is taken out of the engine, and flies on by arithmetic. That is only a bet. After each stride the
 * engine's tiles show whether any cell can have come within reach of the ship, and then the bet is lost.
 */

/** Larger things are seldom ships, and costly to study. */
const MOST_CELLS = 6;

export class Escapes {
  readonly ships: AshPiece[] = [];

  constructor(
    private readonly engine: LoneTileEngine,
    private readonly counter: AshCounter,
    private readonly stride: number,
    private readonly mostShips: number,
  ) {}

  /** Of all the ships together. */
  get population(): number {
    return this.ships.reduce((sum, { species }) => sum + species.phases[0].length, 0);
  }

  /** Moves the ships on by the stride that the engine has just run. False if anything may have touched one. */
  follow(): boolean {
    const { engine, stride, ships } = this;
    return ships.every((ship, i) => {
      const { species } = ship;
      const laps = stride / species.period;
      ships[i] = { x: ship.x + laps * species.dx, y: ship.y + laps * species.dy, species };
      return engine.countTilesIn(enclose(reachOf(species.box, ship), reachOf(species.box, ships[i]))) === 0;
    });
  }

  /** Takes the ships that are now leaving out of the engine. */
  gather(): void {
    const { engine, counter, ships } = this;
    const found: { tile: Point; ship: AshPiece }[] = [];
    engine.visitLoneTiles(ships.length < this.mostShips ? MOST_CELLS : 0, (x, y, rows) => {
      const ship = counter.pieceIn(x, y, rows);
      if (ship && isMoving(ship.species) && this.stride % ship.species.period === 0)
        found.push({ tile: { x, y }, ship });
    });
    for (const { tile, ship } of found) {
      const hasOnlyItsTileAhead = engine.countTilesIn(reachOf(ship.species.path, ship)) === 1;
      if (!hasOnlyItsTileAhead || ships.some((other) => mayMeet(ship, other))) continue;
      engine.removeLoneTile(tile);
      ships.push(ship);
    }
  }
}

function reachOf({ x, y, width, height }: Rect, origin: Point): Rect {
  return inflate({ x: origin.x + x, y: origin.y + y, width, height }, INFLUENCE);
}
