import { effect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { briefCount, Debouncer } from '../../../core/base';
import type { AgeBin, Figure, StatisticsSummary } from '../../../core/simulation';
import { Button } from '../../controls';
import { dimensions, percent } from '../../shared';
import { type Panel, useEditor } from '../model';
import { ValueList } from './parts';
import { PopulationChart } from './population-chart';

const REFRESH_MS = 150;

function useSummary(): StatisticsSummary | null {
  const { screen, simulation } = useEditor();
  const [summary, setSummary] = useState<StatisticsSummary | null>(null);
  useEffect(() => {
    const refresh = (): unknown => simulation.isLoaded.value && simulation.api.statistics().then(setSummary);
    const refreshing = new Debouncer(refresh);
    const stop = effect(() => void (screen.frame.value && refreshing.scheduleUnlessPending(REFRESH_MS)));
    refresh();
    return () => (stop(), refreshing.cancel());
  }, []);
  return summary;
}

const UNKNOWN = <span title="Not known: it depends on generations that were not seen">–</span>;

function figure<T>(known: Figure<T> | null, show: (value: T) => ComponentChildren): ComponentChildren {
  return known && !known.sampled ? show(known.value) : UNKNOWN;
}

function AgeHistogram({ bins }: { bins: readonly AgeBin[] }): JSX.Element {
  const most = Math.max(1, ...bins.map((bin) => bin.count));
  return (
    <ul class="histogram">
      {bins.map(({ from, to, count: cells }) => (
        <li key={from}>
          <span>{to === null ? `${from}+` : to === from ? from : `${from}–${to}`}</span>
          <span class="bar" style={{ width: `${(100 * cells) / most}%` }} />
          <span>{briefCount(cells)}</span>
        </li>
      ))}
    </ul>
  );
}

function StatisticsPanel(): JSX.Element {
  const { run, simulation } = useEditor();
  const goTo = useCallback((generation: bigint) => void simulation.goTo(generation), [simulation]);
  const summary = useSummary();
  if (!summary) return <p>Replaying the run so far…</p>;
  const { boundingBox: box, ageHistogram, peak, series } = summary;
  return (
    <>
      <ValueList
        values={{
          Generation: briefCount(summary.generation),
          Population: briefCount(summary.population),
          Births: figure(summary.births, briefCount),
          Deaths: figure(summary.deaths, briefCount),
          Density: `${percent(summary.density)} of the ${summary.densityOf}`,
          Peak: (
            <button type="button" class="link" onClick={() => goTo(peak.value.generation)}>
              {peak.sampled
                ? `At least ${briefCount(peak.value.population)}`
                : `${briefCount(peak.value.population)} at generation ${briefCount(peak.value.generation)}`}
            </button>
          ),
          'Mean lifespan': figure(summary.meanLifespan, (mean) => mean.toFixed(1)),
          'Bounding box': box ? `${dimensions(box)} at (${box.x}, ${box.y})` : '–',
        }}
      />
      <h3>
        Over time
        {series.sampled && (
          <span class="sampled" title="Some generations are left out">
            {' (sampled)'}
          </span>
        )}
      </h3>
      <PopulationChart summary={summary} onPick={goTo} />
      <h3>Cells by age</h3>
      <div>
        {figure(ageHistogram, (bins) => (
          <AgeHistogram bins={bins} />
        ))}
      </div>
      <Button secondary onClick={() => void run('life.exportStatistics')}>
        Export as CSV…
      </Button>
    </>
  );
}

export const STATISTICS_PANEL: Panel = {
  name: 'statistics',
  title: 'Statistics',
  Content: StatisticsPanel,
  needsStatistics: true,
};
