import { cellRect, type Rect } from '../base';
import { regionOf } from '../cells';
import { outlineOfRule } from '../rule';
import { type Frame, type FrameRequest, neighborhoodsOf, type Status } from '../simulation';
import type { Session } from './session';

export function statusOf(session: Session, task: Status['task'], generationsPerSecond: number): Status {
  const { simulation, player } = session;
  const { jump } = player;
  return {
    generation: simulation.generation,
    population: simulation.population(),
    world: { ...simulation.world, rule: outlineOfRule(simulation.world.rule) },
    activity: player.activity,
    fileGeneration: session.fileGeneration,
    timeline: { first: simulation.start.generation, last: simulation.furthest },
    step: session.step,
    engine: simulation.engineName,
    generationsPerSecond,
    settled: player.settled,
    pauseReason: player.pauseReason,
    task: jump ? { label: `Going to generation ${jump.to}`, fraction: jump.fraction } : task,
  };
}

export function renderFrame(
  { simulation, observers }: Session,
  status: Status,
  request: FrameRequest,
  spare?: Uint8Array,
): Frame {
  const { window, probe } = request;
  const around = (area: Rect): Uint16Array =>
    neighborhoodsOf(simulation.world, area, (part) => simulation.sample(part));
  return {
    status,
    window,
    samples: simulation.sample(window, spare),
    ages: observers.sampleAges(window),
    states: simulation.world.rule.states > 2 ? simulation.sampleStates(window) : null,
    neighborhoods: request.withNeighborhoods ? around(regionOf(window)) : null,
    probe: probe && { cell: probe, neighborhood: around(cellRect(probe))[0] },
    bounds: request.withBounds ? simulation.bounds() : null,
  };
}
