import type { ComponentChildren, JSX } from 'preact';

const REASONS = {
  canceled: 'The search was canceled.',
  outdated: 'The pattern has changed since.',
  deselected: 'The selection has changed since.',
};

/** Stands in for an answer, above the button that asks again. */
export function NoFinding(props: { reason: keyof typeof REASONS; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <p>{REASONS[props.reason]}</p>
      {props.children}
    </>
  );
}
