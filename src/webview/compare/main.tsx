import { type JSX, render } from 'preact';
import { formatCount } from '../../core/base';
import { isEmpty } from '../../core/cells';
import { COMPARE_READY, type CompareMessage } from '../../core/contract';
import { watchTheme } from '../canvas/theme';
import { Checkbox, defineControls, Icon, IconButton } from '../controls/toolkit';
import { cellsPerMark } from './draw-comparison';
import { Grid, handleKey } from './grid';
import { comparison, failure, ignoreShift, receive, theme } from './model';
import { Changes, Counts } from './summary';
import { fitAll, fitChanges, projection, zoomByStep } from './view';
import './compare.css';

declare function acquireVsCodeApi(): { postMessage(message: typeof COMPARE_READY): void };

function MarkScale(): JSX.Element | null {
  const cells = cellsPerMark(projection.value);
  const side = formatCount(cells);
  return cells === 1 ? null : <p id="scale">{`Each mark stands for ${side} × ${side} cells`}</p>;
}

function Page(): JSX.Element {
  const shown = comparison.value;
  const alert = failure.value && (
    <p id="failure" role="alert">
      <Icon name="warning" />
      {shown ? `${failure.value} The last comparison is still shown.` : failure.value}
    </p>
  );
  if (!shown) return <main>{alert || <p id="waiting">Comparing…</p>}</main>;
  const isSame = isEmpty(shown.added) && isEmpty(shown.removed);
  return (
    <main>
      <header>
        <Counts shown={shown} />
        <div id="tools" role="group" aria-label="View">
          <Checkbox
            label="Ignore shift"
            checked={ignoreShift.value}
            onChange={(on) => (ignoreShift.value = on)}
          />
          <IconButton icon="zoom-out" label="Zoom Out" shortcut="-" onClick={() => zoomByStep(-1)} />
          <IconButton icon="zoom-in" label="Zoom In" shortcut="+" onClick={() => zoomByStep(1)} />
          <IconButton icon="screen-full" label="Fit" shortcut="F" onClick={fitAll} />
          <IconButton icon="target" label="Fit Changes" shortcut="C" disabled={isSame} onClick={fitChanges} />
        </div>
        <Changes shown={shown} />
      </header>
      {alert}
      <div id="stage">
        <Grid />
        {!isSame && <MarkScale />}
      </div>
    </main>
  );
}

defineControls();
watchTheme((next) => (theme.value = next));
window.addEventListener('keydown', handleKey);
window.addEventListener('message', ({ data }: MessageEvent<CompareMessage>) => receive(data));
render(<Page />, document.getElementById('root') ?? document.body);
acquireVsCodeApi().postMessage(COMPARE_READY);
