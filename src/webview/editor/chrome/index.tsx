/** All that surrounds the canvas or floats over it: toolbar, HUD, readouts, timeline and notices. */
import type { JSX } from 'preact';
import { Icon, IconButton } from '../../controls';
import { useEditor } from '../model';
import { SidePanel } from '../panels';
import { Blocker } from './blocker';
import { LiveRegion } from './live-region';
import { Palette } from './palette';
import { Stage } from './stage';
import { Timeline } from './timeline';
import { Toolbar } from './toolbar';
import './chrome.css';

export function App(): JSX.Element {
  const { connection } = useEditor();
  return (
    <main>
      <h1 class="unseen">{document.title}</h1>
      <div class="editor" inert={connection.isBlocked.value}>
        <Toolbar />
        <Palette />
        <FileNotices />
        <div class="workspace">
          <div class="board">
            <Stage />
            <Timeline />
          </div>
          <SidePanel />
        </div>
      </div>
      {connection.isBlocked.value && <Blocker />}
      <LiveRegion />
    </main>
  );
}

/** What was unusual about the file, though it could be read. */
function FileNotices(): JSX.Element | null {
  const { screen } = useEditor();
  if (screen.notices.value.length === 0) return null;
  return (
    <div class="file-notices" role="note">
      <Icon name="warning" />
      <div>
        {screen.notices.value.map((notice) => (
          <div key={notice}>{notice}</div>
        ))}
      </div>
      <IconButton icon="close" label="Dismiss" onClick={() => screen.dismissNotices()} />
    </div>
  );
}
