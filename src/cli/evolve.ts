import { containsRect, type Job, type Rect, SLICE_MS } from '../core/base';
import { boundsOf, cellsByState, fieldOf, isEmpty, translateField } from '../core/cells';
import { createEngine, EngineLimitError, yieldAfter } from '../core/engines';
import type { Pattern } from '../core/pattern';
import {
  BOUNDARY_NAMES,
  boundaryProblem,
  formatRuleSpec,
  habitableArea,
  hasBirthOnZero,
  hasMarks,
  liveCells,
  onlyRule,
  resolveRuleSpec,
  type Rule,
  type Space,
} from '../core/rule';
import { FileError, UsageError } from './failure';
import type { Call } from './flags';
import { rulesFor } from './rule-files';
import type { Task } from './task';

/** Checks `--rule`, `--boundary` and `--generations` once, and gives what they do to a pattern. */
export function evolutionOf(
  call: Call,
  { mayOnlyDraw = false } = {},
): (pattern: Pattern, task: Task) => Promise<Pattern> {
  const generations = call.count('generations') ?? 0n;
  const ruleText = call.text('rule');
  const spec = ruleText === undefined ? undefined : resolveRuleSpec(ruleText, rulesFor(call.files, call));
  if (spec && !spec.ok) throw new UsageError(`--rule: ${spec.message}`);
  if (spec?.rule.kind === 'unrunnable') throw new UsageError(`--rule: ${spec.rule.message}`);
  const boundaryText = call.text('boundary');
  const boundaryName = boundaryText?.toLowerCase().replace(/^torus$/, 'toroidal');
  const kind = BOUNDARY_NAMES.find((name) => name === boundaryName);
  if (boundaryText && spec?.grid && kind !== spec.grid.boundary.kind)
    throw new UsageError('Give the grid either in --rule or in --boundary, not in both.');
  const grid = spec?.grid ?? (boundaryText && !kind ? gridOf(boundaryText) : null);
  return (pattern, task) => {
    const ruled = spec ? underRule(pattern, spec.rule) : pattern;
    if (ruled.rule.kind === 'unrunnable' && !(mayOnlyDraw && generations === 0n))
      throw new FileError(ruled.rule.message);
    const bounded = grid ? placeOn(grid, ruled) : kind ? { ...ruled, boundary: { kind } } : ruled;
    const stated = resolveRuleSpec(formatRuleSpec(bounded), onlyRule(bounded.rule));
    if (!stated.ok) throw new FileError(stated.message);
    const problem = boundaryProblem(bounded);
    if (problem) throw new FileError(problem);
    return task.finish('running', advance(bounded, generations, task));
  };
}

/** Under a rule without marks only the live cells carry over. No other state is dropped. */
function underRule(pattern: Pattern, rule: Rule): Pattern {
  const dropsMarks = hasMarks(pattern.rule) && !hasMarks(rule);
  const cells = dropsMarks ? fieldOf(liveCells(pattern.rule, pattern.cells)) : pattern.cells;
  const highest = Math.max(0, ...cellsByState(cells).keys());
  if (highest >= rule.states)
    throw new FileError(
      `The pattern has cells in state ${highest}, and the highest state of ${rule.name} is ${rule.states - 1}.`,
    );
  return { ...pattern, rule, cells };
}

function gridOf(suffix: string): Space {
  const spec = resolveRuleSpec(`B3/S23:${suffix.replace(/^:/, '')}`);
  if (spec.ok && spec.grid) return spec.grid;
  throw new UsageError(
    `--boundary: "${suffix}" is not infinite, toroidal, finite or a grid such as T150,72.`,
  );
}

/** A pattern with a position of its own stays there if it can. Any other is centered, as Golly opens it. */
function placeOn(grid: Space, pattern: Pattern): Pattern {
  const { board, cells } = pattern;
  const box = boundsOf(cells.occupied);
  const world = { ...grid, rule: pattern.rule };
  if (!box) return { ...pattern, ...grid };
  const centering = (rect: Rect): [number, number] => [
    -Math.floor(rect.width / 2) - rect.x,
    -Math.floor(rect.height / 2) - rect.y,
  ];
  const hasPosition = board.x !== 0 || board.y !== 0;
  for (const [dx, dy] of [...(hasPosition ? [[0, 0]] : []), centering(board), centering(box)]) {
    const moved = { ...box, x: box.x + dx, y: box.y + dy };
    const area = habitableArea(world, moved);
    if (containsRect(area, moved))
      return { ...pattern, ...grid, board: area, cells: translateField(cells, dx, dy) };
  }
  throw new FileError(
    `The pattern is ${box.width}×${box.height}, and does not fit the grid of ${formatRuleSpec(world)}.`,
  );
}

function* advance(pattern: Pattern, generations: bigint, task: Task): Job<Pattern> {
  const generation = pattern.generation + generations;
  const staysEmpty = isEmpty(pattern.cells.occupied) && !hasBirthOnZero(pattern.rule);
  let reached = staysEmpty ? generation : pattern.generation;
  task.reach(reached);
  if (reached === generation) return { ...pattern, generation };
  const engine = createEngine(pattern);
  engine.load(pattern.cells, pattern.generation);
  try {
    for (;;) {
      reached += engine.advance(generation - reached, yieldAfter(SLICE_MS));
      task.reach(reached);
      if (reached === generation) return { ...pattern, cells: engine.cells(), generation };
      yield Number(reached - pattern.generation) / Number(generations);
    }
  } catch (error) {
    if (!(error instanceof EngineLimitError)) throw error;
    reached += error.completed;
    // The editor keeps the cells that were reached. Here they are dropped.
    throw new FileError(error.message.replace(/It is intact.*/, `It reached generation ${reached}.`));
  }
}
