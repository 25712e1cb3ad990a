import type { ComponentChildren, JSX } from 'preact';
import { explainCell } from '../../core/analysis';
import { areaOf, cellRect, containsPoint, type Point } from '../../core/base';
import { habitableArea } from '../../core/rule';
import { cursor, densityReadout, frame, isExplaining, selection } from '../editor/state';
import { onScreen, viewport } from '../editor/view';
import { dimensions, percent } from './wording';

/** A label beside a point of the canvas, on whichever side keeps it in view. */
function Floating({
  at,
  kind,
  children,
}: {
  at: Point;
  kind: string;
  children: ComponentChildren;
}): JSX.Element {
  const { width, height, ratio } = viewport.value;
  const along = (place: number, size: number, room: number): [number, string] =>
    place > size - room ? [Math.min(place, size), '-100%'] : [Math.max(0, place), '0'];
  const [left, shiftX] = along(at.x, width / ratio, kind === 'explanation' ? width / ratio / 2 : 120);
  const [top, shiftY] = along(at.y, height / ratio, 40);
  const style = { left: `${left}px`, top: `${top}px`, transform: `translate(${shiftX}, ${shiftY})` };
  return (
    <div class={`card floating ${kind}`} style={style}>
      {children}
    </div>
  );
}

export function SelectionSize(): JSX.Element | null {
  if (!selection.value) return null;
  const { x, y, height } = onScreen(selection.value);
  return (
    <Floating kind="selection-size" at={{ x, y: y + height + 4 }}>
      {dimensions(selection.value)} cells
    </Floating>
  );
}

export function DensityReadout(): JSX.Element | null {
  const at = densityReadout.value;
  if (!at || !frame.value) return null;
  const { status: now, bounds } = frame.value;
  // A new element each time starts the fade again.
  return (
    <Floating key={at} kind="density" at={{ x: at.x + 14, y: at.y + 14 }}>
      Density {percent(Number(now.population) / areaOf(habitableArea(now.world, bounds)))}
    </Floating>
  );
}

/** What happens next to the cell under the cursor, or null where there is no cell. */
export function explanation(): string | null {
  const { probe, status: now } = frame.value ?? {};
  if (!probe || !now) return null;
  const isCell = containsPoint(habitableArea(now.world, cellRect(probe.cell)), probe.cell);
  return isCell ? explainCell(now.world.rule, probe.neighborhood) : null;
}

export function Explanation(): JSX.Element | null {
  const words = isExplaining.value && explanation();
  if (!words || !cursor.value) return null;
  const { x, y, width, height } = onScreen(cellRect(cursor.value));
  return (
    <Floating kind="explanation" at={{ x: x + width / 2, y: y + 2 * height + 10 }}>
      {words}
    </Floating>
  );
}
