import type { JSX } from 'preact';
import { cssColor, legendOf } from '../../core/imaging';
import { appearance } from '../editor/settings';

export function Legend(): JSX.Element | null {
  const legend = legendOf(appearance.value);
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
