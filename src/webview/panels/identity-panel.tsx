import type { JSX } from 'preact';
import { describeIdentity, describeSettling, describeSpeed } from '../../core/analysis';
import { count } from '../chrome/wording';
import { Button } from '../controls/toolkit';
import { identify, identity } from '../editor/analysis';
import { say } from '../editor/message';
import { simulation } from '../editor/simulation';
import { Facts } from './facts';
import { NoFinding } from './no-finding';

const LONGER_SEARCH = 10;

export function IdentityPanel(): JSX.Element {
  const result = identity.value;
  if (result === 'working') return <p>Running the pattern until it repeats…</p>;
  const again = (
    <Button secondary onClick={() => void identify()}>
      Identify Again
    </Button>
  );
  if (typeof result === 'string') return <NoFinding reason={result}>{again}</NoFinding>;
  const { settling, name, apgcode, searched, area, origin, obstacle } = result;
  const subject = (
    <p>
      {area
        ? `The selection at generation ${count(origin)}, on its own:`
        : `The pattern, from generation ${count(origin)}:`}
    </p>
  );
  if (!settling) {
    return (
      <>
        {subject}
        <p class="verdict">{describeIdentity(result)}</p>
        <div class="actions">
          {!obstacle && (
            <Button onClick={() => void identify(Number(searched) * LONGER_SEARCH)}>Search Longer</Button>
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
      <Facts
        facts={{
          Name: name,
          'From generation': alreadySettled ? `${count(from)} or earlier` : count(from),
          Period: kind !== 'extinct' && count(period),
          Displacement: isShip && `(${dx}, ${dy}) a period`,
          Speed: isShip && describeSpeed(settling),
          apgcode: apgcode && <code>{apgcode}</code>,
        }}
      />
      <div class="actions">
        {!area && !alreadySettled && from > 0n && (
          <Button onClick={() => void simulation().goTo(from).then(say)}>Go to {count(from)}</Button>
        )}
        {again}
      </div>
    </>
  );
}
