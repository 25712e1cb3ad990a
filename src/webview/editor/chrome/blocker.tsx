import type { ComponentChildren, JSX } from 'preact';
import { describeProblem } from '../../../core/formats';
import { Button, Icon } from '../../controls';
import { useEditor } from '../model';

function Card(props: { icon: string; title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="blocker">
      <section role="alert">
        <h2>
          <Icon name={props.icon} /> {props.title}
        </h2>
        {props.children}
      </section>
    </div>
  );
}

/** Covers the grid whenever it could not be trusted to show or to keep what the user does. */
export function Blocker(): JSX.Element {
  const { connection, host, run, screen, simulation } = useEditor();
  if (connection.isHostSilent.value) {
    return (
      <Card icon="debug-disconnect" title="Not connected to the file">
        <p>
          VS Code's extension host is busy or has restarted. The grid comes back when it answers. If it never
          does, reload the window.
        </p>
        <p>
          {simulation.commitsInFlight.value > 0
            ? 'Your last edit has not reached the file.'
            : 'All your edits are in the document.'}
        </p>
      </Card>
    );
  }
  if (screen.problem.value) {
    return (
      <Card icon="error" title="This file cannot be read as a pattern">
        <p class="cause">{describeProblem(screen.problem.value)}</p>
        <p>The file has not been changed.</p>
        <div class="actions">
          <Button onClick={() => void run('life.openAsText')}>Open as Text</Button>
          {screen.problem.value.fixes?.map(({ title }) => (
            <Button key={title} secondary onClick={() => void host.applyFix(title)}>
              {title}
            </Button>
          ))}
        </div>
      </Card>
    );
  }
  return (
    <Card icon="warning" title={simulation.failure.value ?? 'The simulation is not answering'}>
      <p>It may have run out of memory. The file is intact, and restarting goes back to it.</p>
      <Button onClick={() => simulation.restart()}>Restart Simulation</Button>
    </Card>
  );
}
