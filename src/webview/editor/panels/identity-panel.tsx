import type { JSX } from 'preact';
import { describeIdentity, describeSettling, describeSpeed } from '../../../core/analysis';
import { briefCount } from '../../../core/base';
import { Button } from '../../controls';
import { type Panel, useEditor } from '../model';
import { NoFinding, ValueList } from './parts';

const LONGER_SEARCH = 10;

function IdentityPanel(): JSX.Element {
  const { analysis, simulation } = useEditor();
  const result = analysis.identity.value;
  if (result === 'working') return <p>Running the pattern until it repeats…</p>;
  const again = (
    <Button secondary onClick={() => void analysis.identify()}>
      Identify Again
    </Button>
  );
  if (typeof result === 'string') return <NoFinding reason={result}>{again}</NoFinding>;
  const { settling, name, apgcode, searched, area, origin, obstacle } = result;
  const subject = (
    <p>
      {area
        ? `The selection at generation ${briefCount(origin)}, on its own:`
        : `The pattern, from generation ${briefCount(origin)}:`}
    </p>
  );
  if (!settling) {
    return (
      <>
        {subject}
        <p class="verdict">{describeIdentity(result)}</p>
        <div class="actions">
          {!obstacle && (
            <Button onClick={() => void analysis.identify(Number(searched) * LONGER_SEARCH)}>
              Search Longer
            </Button>
          )}
          {again}
        </div>
      </>
    );
  }
  const { kind, from, period, dx, dy, alreadySettled } = settling;
  const isShip = kind === 'spaceship';
  return (
    <>
      {subject}
      <p class="verdict">{describeSettling(settling)}</p>
      <ValueList
        values={{
          Name: name,
          'From generation': alreadySettled ? `${briefCount(from)} or earlier` : briefCount(from),
          Period: kind !== 'extinct' && briefCount(period),
          Displacement: isShip && `(${dx}, ${dy}) a period`,
          Speed: isShip && describeSpeed(settling),
          apgcode: apgcode && <code>{apgcode}</code>,
        }}
      />
      <div class="actions">
        {!area && !alreadySettled && from > 0n && (
          <Button onClick={() => void simulation.goTo(from)}>Go to {briefCount(from)}</Button>
        )}
        {again}
      </div>
    </>
  );
}

export const IDENTITY_PANEL: Panel = { name: 'identity', title: 'Identify', Content: IdentityPanel };
