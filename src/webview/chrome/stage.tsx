import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { containsPoint } from '../../core/base';
import { MENU_HAS_SELECTION } from '../../core/contract';
import { watchViewport } from '../canvas/viewport';
import { keepPainted } from '../editor/scene';
import { cursor, mode, selection } from '../editor/state';
import { viewport } from '../editor/view';
import { listenForPointer } from '../tools/pointer';
import { listenForWheel } from '../tools/wheel';
import { DensityReadout, Explanation, SelectionSize } from './floating-labels';
import { Hud } from './hud';
import { Legend } from './legend';
import { PreviewCard } from './preview-card';
import { TaskProgress } from './progress';
import { Coordinates, Message, ModeIndicator } from './readouts';

import './stage.css';

const menuContext = computed(() =>
  JSON.stringify({
    webviewSection: 'grid',
    preventDefaultContextMenuItems: true,
    [MENU_HAS_SELECTION]: selection.value !== null,
  }),
);

const pointerStyle = computed(() => {
  const isOverSelection = selection.value && cursor.value && containsPoint(selection.value, cursor.value);
  if (mode.value === 'panning') return 'grab';
  if (isOverSelection) return 'move';
  return { selecting: 'crosshair', pasting: 'copy', drawing: 'default' }[mode.value];
});

/** The canvas, and all that floats over it. */
export function Stage(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    watchViewport(canvas.current, (size) => (viewport.value = size));
    keepPainted(canvas.current);
    listenForPointer(canvas.current);
    listenForWheel(canvas.current);
  }, []);
  return (
    <div class="stage">
      <canvas
        ref={canvas}
        class="grid"
        tabIndex={0}
        role="application"
        aria-label="Life grid. Arrows move the cursor, X toggles a cell, Space runs, and question mark lists the keys."
        data-vscode-context={menuContext.value}
        style={{ cursor: pointerStyle.value }}
      />
      <Hud />
      <SelectionSize />
      <DensityReadout />
      <Explanation />
      <div class="foot">
        <div class="notes">
          <Message />
          <TaskProgress />
          <PreviewCard />
        </div>
        <div class="corners">
          <ModeIndicator />
          <Legend />
          <Coordinates />
        </div>
      </div>
    </div>
  );
}
