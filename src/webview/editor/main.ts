/** Starts the editor in a webview, joined to VS Code and to real workers. */
import { messageOf } from '../../core/base';
import { connectHost, startWorker, WorkerStopped } from '../shared';
import { createEditor, mountEditor } from '.';

const editor = createEditor({ host: connectHost(), startWorker });

// Nothing fails in silence.
window.addEventListener('unhandledrejection', ({ reason }) => {
  if (!(reason instanceof WorkerStopped)) void editor.host.warn(`Game of Life: ${messageOf(reason)}`);
});
mountEditor(editor, document.getElementById('root') ?? document.body);
