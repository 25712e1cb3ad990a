import type { Cells } from '../pattern/cells';
import type { Space } from '../pattern/pattern';
import { EMPTY_RECT } from '../pattern/rect';
import { INFINITE } from '../rule/boundary';
import { LIFE } from '../rule/parse-rule';
import type { Format, PatternDocument, Problem } from './document';
import { confine } from './placement';
import { problemAt } from './problems';
import { unstatedRuleNotices } from './stated-rule';
import type { StatedRule } from './stated-rule';
import { fieldOf } from '../pattern/field';

/** What a reader found in a text. */
interface Findings {
  readonly format: Format;
  readonly text: string;
  readonly cells: Cells;
  readonly stated: StatedRule | null;
  /** In place of the rule's grid, or of the live cells' box. */
  readonly grid?: Space;
  readonly generation?: bigint;
  readonly name?: string | null;
  readonly comments?: readonly string[];
  readonly notices?: readonly Problem[];
  readonly losses?: readonly string[];
}

export function assembleDocument(found: Findings): PatternDocument {
  const { format, text, stated, generation = 0n, name = null, comments = [] } = found;
  const grid = found.grid ?? stated?.grid ?? { boundary: INFINITE, board: EMPTY_RECT };
  const { universe, losses } = confine({
    ...grid,
    rule: stated?.rule ?? LIFE,
    cells: fieldOf(found.cells),
    generation,
  });
  const notices = [
    ...(found.notices ?? []),
    ...(stated ? [] : unstatedRuleNotices(text, comments)),
    ...losses.map((loss) => problemAt(text, stated?.offset ?? 0, loss)),
  ];
  return {
    format,
    text,
    pattern: { ...universe, name, comments },
    statesRule: stated !== null,
    statesBoundary: true,
    notices: notices.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    losses: [...(found.losses ?? []), ...losses],
  };
}
