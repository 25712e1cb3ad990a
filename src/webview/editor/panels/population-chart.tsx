import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type uPlot from 'uplot';
import { briefCount } from '../../../core/base';
import { cssColor } from '../../../core/imaging';
import type { StatisticsSummary } from '../../../core/simulation';
import type { Theme } from '../../shared';
import { useEditor } from '../model';
import 'uplot/dist/uPlot.min.css';

const HEIGHT = 150;

/** A line at the generation on screen, where the chart goes on past it. */
function markGeneration(chart: uPlot, generation: number, color: string): void {
  if (generation >= (chart.data[0][chart.data[0].length - 1] ?? 0)) return;
  const { ctx, bbox } = chart;
  ctx.save();
  ctx.fillStyle = color;
  ctx.fillRect(Math.round(chart.valToPos(generation, 'x', true)), bbox.top, devicePixelRatio, bbox.height);
  ctx.restore();
}

function optionsFor(
  { foreground, alive, added, removed }: Theme,
  width: number,
  now: () => StatisticsSummary,
): uPlot.Options {
  const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
  const faint = { stroke: cssColor(foreground, 0.12), width: 1 };
  const axis: uPlot.Axis = {
    stroke: cssColor(foreground),
    font: '10px system-ui, sans-serif',
    grid: faint,
    ticks: { show: false },
    filter: (_chart, splits) => splits.map((split) => (Number.isInteger(split) ? split : null)),
    values: (_chart, splits) => splits.map((split) => (split === null ? '' : compact.format(split))),
  };
  const points = { show: false };
  // The legend reads the point under the pointer, or else the generation on screen.
  const value: uPlot.Series.Value = (_chart, pointed: number | null, column, index) => {
    const { generation, population, births, deaths } = now();
    const figure =
      typeof index === 'number' ? pointed : [generation, population, births?.value, deaths?.value][column];
    return figure === null || figure === undefined ? '–' : briefCount(BigInt(figure));
  };
  return {
    width,
    height: HEIGHT,
    scales: { x: { time: false }, y: { range: (_chart, _min, max) => [0, Math.max(1, max) * 1.05] } },
    cursor: { y: false, drag: { x: false, y: false } },
    hooks: { draw: [(chart): void => markGeneration(chart, Number(now().generation), cssColor(foreground))] },
    axes: [
      { ...axis, size: 22 },
      { ...axis, size: 34 },
    ],
    series: [
      { label: 'Generation', value },
      { label: 'Population', value, stroke: cssColor(alive), width: 2, points },
      { label: 'Births', value, stroke: cssColor(added), points },
      { label: 'Deaths', value, stroke: cssColor(removed), dash: [3, 2], points },
    ],
  };
}

interface Props {
  readonly summary: StatisticsSummary;
  readonly onPick: (generation: bigint) => void;
}

export function PopulationChart({ summary, onPick }: Props): JSX.Element {
  const { settings } = useEditor();
  const holder = useRef<HTMLDivElement>(null);
  const chart = useRef<uPlot | null>(null);
  const colors = settings.theme.value;
  const { series } = summary;
  const latest = useRef(summary);
  latest.current = summary;
  const [library, setLibrary] = useState<{ default: typeof uPlot }>();
  // It sets itself up as it is imported, which would delay the first picture of every file.
  useEffect(() => void import('uplot').then(setLibrary), []);
  useEffect(() => {
    const element = holder.current;
    if (!element || !library) return undefined;
    const plot = (chart.current = new library.default(
      optionsFor(colors, element.clientWidth, () => latest.current),
      [[], [], [], []],
      element,
    ));
    plot.over.addEventListener('click', () => {
      const { idx } = plot.cursor;
      if (typeof idx === 'number') onPick(BigInt(plot.data[0][idx]));
    });
    const observer = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    observer.observe(element);
    return () => (observer.disconnect(), plot.destroy());
  }, [library, colors, onPick]);
  useEffect(() => {
    chart.current?.setData([series.generations, series.population, series.births, series.deaths]);
  }, [library, series, colors]);
  return (
    <div ref={holder} class="chart" role="img" aria-label="Population, births and deaths by generation" />
  );
}
