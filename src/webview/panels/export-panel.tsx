import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Settling } from '../../core/analysis';
import { EMPTY_RECT, type Rect } from '../../core/base';
import { isAnimated } from '../../core/imaging';
import { isAdvancing } from '../../core/simulation';
import { visibleCells } from '../canvas/camera';
import { Progress } from '../chrome/progress';
import { Button, Dropdown, TextField } from '../controls/toolkit';
import { patternVersion, runStart } from '../editor/analysis';
import { exportImage, exporting } from '../editor/exporting';
import { appearance, settings } from '../editor/settings';
import { isLoaded, simulation } from '../editor/simulation';
import { selection, status } from '../editor/state';
import { projection } from '../editor/view';
import {
  type ExportForm,
  type NumberName,
  readForm,
  type SubjectFacts,
  withSuggestions,
} from './export-form';

const FORMATS = { png: 'PNG image', svg: 'SVG image', gif: 'Animated GIF', webm: 'WebM video' };
const SUBJECTS = { pattern: 'The pattern', selection: 'The selection', view: 'The view' };
/** Enough to find the period of an oscillator without a wait. */
const QUICK_SEARCH = 1000;

/** Null for the whole pattern. */
function regionOf(subject: ExportForm['subject']): Rect | null {
  if (subject === 'view') return visibleCells(projection.value);
  return subject === 'selection' ? selection.value : null;
}

/** Follows the pattern as it is edited, run and selected. */
function useSubjectFacts(subject: ExportForm['subject'], animated: boolean): SubjectFacts {
  const [bounds, setBounds] = useState<Rect | null>(null);
  const [settling, setSettling] = useState<Settling | null>(null);
  const version = isLoaded.value ? patternVersion.value : null;
  const generation = status.value?.generation ?? 0n;
  const restingAt = isAdvancing(status.value) ? null : generation;
  const area = subject === 'selection' ? selection.value : null;
  useEffect(() => {
    if (version !== null) void simulation().bounds().then(setBounds);
  }, [version, generation]);
  useEffect(() => {
    setSettling(null);
    if (!animated || version === null) return undefined;
    let isCurrent = true;
    void simulation()
      .identify(area, QUICK_SEARCH)
      .then((found) => isCurrent && found && setSettling(found.settling));
    return () => void (isCurrent = false);
  }, [animated, area, version, restingAt]);
  return { generation, size: regionOf(subject) ?? bounds ?? EMPTY_RECT, settling };
}

async function run(form: ExportForm): Promise<string | null> {
  const numbers = readForm(form, runStart.value);
  if (typeof numbers === 'string') return numbers;
  if (form.subject === 'selection' && !selection.value) return 'Nothing is selected.';
  const { universe, ages } = await simulation().departureFor(numbers.first);
  return exportImage({
    ...numbers,
    format: form.format,
    universe,
    ages,
    skip: numbers.first - universe.generation,
    region: regionOf(form.subject),
    appearance: appearance.value,
    showGrid: settings.value.showGrid,
  });
}

export function ExportPanel(): JSX.Element {
  const [typed, setTyped] = useState<ExportForm>({
    format: 'png',
    subject: selection.peek() ? 'selection' : 'pattern',
    first: '',
    last: '',
    cellSize: '',
    frameRate: '',
  });
  const [failure, setFailure] = useState<string | null>(null);
  const change = (values: Partial<ExportForm>): void => {
    setTyped((now) => ({ ...now, ...values }));
    setFailure(null);
  };
  const animated = isAnimated(typed.format);
  const form = withSuggestions(typed, useSubjectFacts(typed.subject, animated));
  const read = readForm(form, runStart.value);
  const fault = typeof read === 'string' ? read : failure;

  // Suggestions arrive late. As placeholders, they cannot land in the middle of typing.
  const field = (name: NumberName, label: string): JSX.Element => (
    <TextField
      label={label}
      value={typed[name]}
      placeholder={form[name]}
      onInput={(text) => change({ [name]: text })}
    />
  );
  return (
    <div class="form">
      <Dropdown
        label="Format"
        value={form.format}
        options={FORMATS}
        onChange={(format) => change({ format })}
      />
      <Dropdown
        label="What to export"
        value={form.subject}
        options={SUBJECTS}
        onChange={(subject) => change({ subject })}
      />
      {field('first', animated ? 'First generation' : 'Generation')}
      {animated && field('last', 'Last generation')}
      {field('cellSize', 'Cell size, in pixels')}
      {animated && field('frameRate', 'Frames a second')}
      <div role="alert" class="fault">
        {fault}
      </div>
      {exporting.value ? (
        <Progress label="Exporting" fraction={exporting.value.fraction} onCancel={exporting.value.cancel} />
      ) : (
        <Button disabled={typeof read === 'string'} onClick={() => void run(form).then(setFailure)}>
          Export…
        </Button>
      )}
    </div>
  );
}
