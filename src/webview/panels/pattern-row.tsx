import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cells } from '../../core/cells';
import { cssColor, thumbnailSvg } from '../../core/imaging';
import { appearance } from '../editor/settings';

interface Props {
  readonly cells: Cells;
  readonly title: string;
  readonly aside: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

const THUMBNAIL_SIZE = 44;

/** One pattern in a list: its picture, its name and a line about it. */
export function PatternRow({ cells, title, aside, pressed, onClick, children }: Props): JSX.Element {
  const color = cssColor(appearance.value.alive);
  const background = cssColor(appearance.value.background);
  const picture = useMemo(
    () => thumbnailSvg(cells, { size: THUMBNAIL_SIZE, color, background }),
    [cells, color, background],
  );
  return (
    <li>
      <button type="button" class="pattern-row" aria-pressed={pressed} onClick={onClick}>
        <img
          alt=""
          width={THUMBNAIL_SIZE}
          height={THUMBNAIL_SIZE}
          src={`data:image/svg+xml,${encodeURIComponent(picture)}`}
        />
        <b>{title}</b>
        <span class="aside">{aside}</span>
        <span class="about">{children}</span>
      </button>
    </li>
  );
}
