import { effect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AgeBin, Figure, StatisticsSummary } from '../../core/simulation';
import { count, dimensions, percent } from '../chrome/wording';
import { Button } from '../controls/toolkit';
import { dispatch } from '../editor/commands';
import { say } from '../editor/message';
import { isLoaded, simulation } from '../editor/simulation';
import { frame } from '../editor/state';
import { Facts } from './facts';
import { PopulationChart } from './population-chart';

const REFRESH_MS = 150;

function useSummary(): StatisticsSummary | null {
  const [summary, setSummary] = useState<StatisticsSummary | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = (): void => {
      timer = undefined;
      if (isLoaded.value) void simulation().statistics().then(setSummary);
    };
    const stop = effect(() => void (frame.value && (timer ??= setTimeout(refresh, REFRESH_MS))));
    refresh();
    return () => (stop(), clearTimeout(timer));
  }, []);
  return summary;
}

function goTo(generation: bigint): void {
  void simulation().goTo(generation).then(say);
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
          <span>{count(cells)}</span>
        </li>
      ))}
    </ul>
  );
}

export function StatisticsPanel(): JSX.Element | null {
  const summary = useSummary();
  if (!summary) return null;
  const { boundingBox: box, ageHistogram, peak, series } = summary;
  return (
    <>
      <Facts
        facts={{
          Generation: count(summary.generation),
          Population: count(summary.population),
          Births: figure(summary.births, count),
          Deaths: figure(summary.deaths, count),
          Density: `${percent(summary.density)} of the ${summary.densityOf}`,
          Peak: (
            <button type="button" class="link" onClick={() => goTo(peak.value.generation)}>
              {peak.sampled
                ? `At least ${count(peak.value.population)}`
                : `${count(peak.value.population)} at generation ${count(peak.value.generation)}`}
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
      <Button secondary onClick={() => void dispatch('life.exportStatistics')}>
        Export as CSV…
      </Button>
    </>
  );
}
