import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cssColor, readableTextOn, stateColorsOn } from '../../../core/imaging';
import { stateName } from '../../../core/rule';
import { useEditor } from '../model';
import { CommandButton } from './command-button';
import './palette.css';

/** With more, only the chosen state is named, and the others on hover. */
const MOST_NAMED = 7;

/** The states to draw with, which is also the key to their colors. A two-state rule has none. */
export function Palette(): JSX.Element | null {
  const { palette, settings, tools } = useEditor();
  const [rule, chosen] = [palette.rule.value, palette.state.value];
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [all, one] = [list.current, list.current?.querySelector<HTMLElement>('.chosen')];
    if (all && one)
      all.scrollLeft = Math.max(
        one.offsetLeft + one.offsetWidth - all.clientWidth,
        Math.min(all.scrollLeft, one.offsetLeft),
      );
  }, [chosen, rule]);
  if (!rule) return null;
  return (
    <div class={rule.states > MOST_NAMED ? 'palette crowded' : 'palette'}>
      <CommandButton id="life.pickerTool" pressed={tools.current.value === 'picker'} />
      <div ref={list} class="states" role="radiogroup" aria-label="State to draw">
        {stateColorsOn(settings.appearance.value, rule).map((color, state) => (
          <label
            key={state}
            class={state === chosen ? 'chosen' : ''}
            title={`${stateName(rule, state)} (${state})`}
          >
            <input
              type="radio"
              name="state"
              aria-label={`${state}, ${stateName(rule, state)}`}
              checked={state === chosen}
              onClick={() => palette.choose(state)}
            />
            <span
              class="chip"
              style={{ background: cssColor(color), color: cssColor(readableTextOn(color)) }}
            >
              {state}
            </span>
            <span class="name">{stateName(rule, state)}</span>
          </label>
        ))}
      </div>
      <span class="chosen-name" aria-live="polite">
        {stateName(rule, chosen)}
      </span>
    </div>
  );
}
