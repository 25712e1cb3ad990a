import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { watchViewport } from '../canvas/viewport';
import { keyName } from '../tools/modifiers';
import { drawComparison } from './draw-comparison';
import { comparison, theme } from './model';
import { fitAll, fitChanges, panBy, projection, viewport, zoomBy, zoomByStep } from './view';

const KEY_PAN = 48;
const WHEEL_PIXELS_PER_DOUBLING = 200;

const KEYS: Readonly<Record<string, (() => void) | undefined>> = {
  ArrowLeft: () => panBy(-KEY_PAN, 0),
  ArrowRight: () => panBy(KEY_PAN, 0),
  ArrowUp: () => panBy(0, -KEY_PAN),
  ArrowDown: () => panBy(0, KEY_PAN),
  '+': () => zoomByStep(1),
  '=': () => zoomByStep(1),
  '-': () => zoomByStep(-1),
  F: fitAll,
  C: fitChanges,
};

export function handleKey(event: KeyboardEvent): void {
  const action = KEYS[keyName(event)];
  if (!action) return;
  event.preventDefault();
  action();
}

function handleWheel(event: WheelEvent): void {
  event.preventDefault();
  const { deltaX, deltaY, offsetX: x, offsetY: y } = event;
  if (event.ctrlKey || event.metaKey) zoomBy(2 ** (-deltaY / WHEEL_PIXELS_PER_DOUBLING), { x, y });
  else if (event.shiftKey) panBy(deltaX || deltaY, 0);
  else panBy(deltaX, deltaY);
}

/** Keeps the canvas sized and drawn, once a frame at most. Returns how to stop. */
function keepDrawn(canvas: HTMLCanvasElement): () => void {
  watchViewport(canvas, (size) => (viewport.value = size));
  return effect(() => {
    const [shown, view, colors] = [comparison.value, projection.value, theme.value];
    const frame = requestAnimationFrame(() => {
      if (canvas.width !== view.width) canvas.width = view.width;
      if (canvas.height !== view.height) canvas.height = view.height;
      const context = canvas.getContext('2d');
      if (context && shown) drawComparison(context, view, colors, shown);
    });
    return () => cancelAnimationFrame(frame);
  });
}

export function Grid(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dragged = useRef<PointerEvent | null>(null);
  useEffect(() => (canvas.current ? keepDrawn(canvas.current) : undefined), []);
  return (
    <canvas
      ref={canvas}
      tabIndex={0}
      role="application"
      aria-label="Compared cells. Arrow keys pan, plus and minus zoom, F fits everything and C fits the changes."
      aria-describedby="counts"
      onWheel={handleWheel}
      onPointerDown={(event) => {
        if (event.button === 2) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        dragged.current = event;
      }}
      onPointerMove={(event) => {
        if (!dragged.current) return;
        panBy(dragged.current.clientX - event.clientX, dragged.current.clientY - event.clientY);
        dragged.current = event;
      }}
      onLostPointerCapture={() => (dragged.current = null)}
    />
  );
}
