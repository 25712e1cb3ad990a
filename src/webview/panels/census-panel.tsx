import type { JSX } from 'preact';
import { containsRect } from '../../core/base';
import { boundsOf, type Cells } from '../../core/cells';
import { visibleCells } from '../canvas/camera';
import { count } from '../chrome/wording';
import { Button } from '../controls/toolkit';
import { census, takeCensus } from '../editor/analysis';
import { say } from '../editor/message';
import { simulation } from '../editor/simulation';
import { highlight, status } from '../editor/state';
import { fitPattern, projection } from '../editor/view';
import { NoFinding } from './no-finding';
import { PatternRow } from './pattern-row';

async function toggleHighlight(cells: Cells, generation: bigint): Promise<void> {
  if (highlight.value?.cells === cells || !status.value) return void (highlight.value = null);
  const box = boundsOf(cells);
  if (box && !containsRect(visibleCells(projection.value), box)) fitPattern(status.value.world, box);
  highlight.value = { cells, generation };
  if (status.value.generation !== generation) say(await simulation().goTo(generation));
}

export function CensusPanel(): JSX.Element {
  const result = census.value;
  if (result === 'working') return <p>Counting…</p>;
  const again = (
    <Button secondary onClick={() => void takeCensus()}>
      Count Again
    </Button>
  );
  if (typeof result === 'string') return <NoFinding reason={result}>{again}</NoFinding>;
  const { generation, kinds } = result;
  const total = kinds.reduce((sum, kind) => sum + kind.count, 0);
  return (
    <>
      <p class="summary">
        {count(total)} {total === 1 ? 'object' : 'objects'} at generation {count(generation)}.
        {total > 0 && ' Click a kind to find it.'}
      </p>
      <ul>
        {kinds.map(({ apgcode, name, count: number, example, cells }) => (
          <PatternRow
            key={apgcode}
            cells={example}
            title={name ?? (apgcode ? 'Unnamed' : 'Unclassified')}
            aside={`× ${count(number)}`}
            pressed={highlight.value?.cells === cells}
            onClick={() => void toggleHighlight(cells, generation)}
          >
            {apgcode ? <code>{apgcode}</code> : 'Not settled yet, or too large or slow to name'}
          </PatternRow>
        ))}
      </ul>
      {again}
    </>
  );
}
