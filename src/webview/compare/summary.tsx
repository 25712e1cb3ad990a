import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../core/base';
import { isEmpty, populationOf } from '../../core/cells';
import { type Comparison, describeOffset } from '../../core/pattern';
import { drawMark, type Layer, LAYERS } from './marks';
import { ignoreShift, theme } from './model';

const SWATCH_SIDE = 13;

function Swatch({ layer }: { layer: Layer }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  const colors = theme.value;
  useEffect(() => {
    holder.current?.replaceChildren(
      drawMark(colors, layer, Math.round(SWATCH_SIDE * window.devicePixelRatio)),
    );
  }, [colors, layer]);
  return <span ref={holder} class="swatch" aria-hidden="true" />;
}

/** The legend, with counts. */
export function Counts({ shown }: { shown: Comparison }): JSX.Element {
  return (
    <ul id="counts" aria-live="polite">
      {LAYERS.map((layer) => (
        <li key={layer}>
          <Swatch layer={layer} />
          {`${formatCount(populationOf(shown[layer]))} ${layer}`}
        </li>
      ))}
    </ul>
  );
}

/** All that differs besides the cells themselves. */
export function Changes({ shown }: { shown: Comparison }): JSX.Element {
  const verdict = verdictOn(shown, ignoreShift.value);
  return (
    <ul id="changes" aria-live="polite">
      {verdict && <li>{verdict}</li>}
      {shown.changes.map(({ property, before, after }) => (
        <li key={property}>
          <b>{property}</b> {before} → {after}
        </li>
      ))}
    </ul>
  );
}

function verdictOn({ added, removed, shift }: Comparison, isShiftIgnored: boolean): string | null {
  const isSame = isEmpty(added) && isEmpty(removed);
  if (!shift) return isSame ? 'The cells are the same.' : null;
  if (isSame || !isShiftIgnored) return `The same cells, moved ${describeOffset(shift)}.`;
  return `Ignoring a shift of ${describeOffset(shift)}.`;
}
