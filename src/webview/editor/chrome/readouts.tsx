import type { JSX } from 'preact';
import { briefCount } from '../../../core/base';
import { cssColor, legendOf, trailLegend } from '../../../core/imaging';
import { Progress } from '../../controls';
import { keysForPlatform } from '../../shared';
import { type Editor, useEditor } from '../model';
import { currentTool, modeOf } from '../tools';

function hint(editor: Editor): string {
  const mode = modeOf(editor);
  if (editor.pasting.pin.value) return 'Enter to place it here, click elsewhere to move it';
  if (mode === 'pasting') return 'Click to place, R to rotate, Esc to cancel';
  if (editor.selection.area.value) return 'Drag to move, Ctrl+C to copy, Enter to tile';
  return mode === 'selecting' ? 'Drag to select' : (currentTool(editor).hint ?? '');
}

export function ModeIndicator(): JSX.Element {
  const editor = useEditor();
  const mode = modeOf(editor);
  const words = keysForPlatform(hint(editor));
  return (
    <div class="card">
      <span class={`mode ${mode}`}>{mode[0].toUpperCase() + mode.slice(1)}</span>
      {words && <span class="hint">{words}</span>}
    </div>
  );
}

export function Coordinates(): JSX.Element | null {
  const { cursor } = useEditor();
  const cell = cursor.cell.value;
  return cell && <div class="card coordinates">{`x ${briefCount(cell.x)}, y ${briefCount(cell.y)}`}</div>;
}

export function Message(): JSX.Element {
  const { messages } = useEditor();
  return (
    <div class="announcer" role="status">
      {messages.current.value && (
        <div key={messages.current.value} class="card message">
          {messages.current.value.text}
        </div>
      )}
    </div>
  );
}

export function Legend(): JSX.Element | null {
  const { settings } = useEditor();
  const legend = (settings.current.value.colorMode === 'trails' ? trailLegend : legendOf)(
    settings.appearance.value,
  );
  if (!legend) return null;
  const stops = legend.colors.map((color) => cssColor(color));
  return (
    <div class="card legend">
      <span>{legend.title}</span>
      <span>{legend.from}</span>
      <span
        class="ramp"
        style={{ background: `linear-gradient(to right, ${[stops[0], ...stops].join()})` }}
      />
      <span>{legend.to}</span>
    </div>
  );
}

export function TaskProgress(): JSX.Element | null {
  const { screen, simulation } = useEditor();
  const task = screen.status.value?.task;
  return task ? <Progress {...task} onCancel={() => void simulation.api.cancelWork()} /> : null;
}
