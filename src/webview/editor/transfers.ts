import { describeProblem, readPatternBytes } from '../../core/formats';
import { dispatch } from './commands';
import { isCopyingWords, isFromTextInput } from './focus';
import { host } from './host';
import { isBlocked } from './liveness';
import { say } from './message';
import { pasteText, previewCells } from './pasting';
import { status } from './state';

async function drop(data: DataTransfer): Promise<void> {
  const [file] = data.files;
  const uri = data.getData('text/uri-list').split(/\r?\n/)[0];
  if (!file) return uri ? host.importFile(uri) : pasteText(data.getData('text/plain'));
  const read = await readPatternBytes(new Uint8Array(await file.arrayBuffer()));
  if (!read.ok) return say(`${file.name} was not imported. ${describeProblem(read.problem)}`);
  const { pattern, declaresRule, notices } = read.document;
  if (notices.length > 0) say(describeProblem(notices[0]));
  previewCells(pattern.cells.occupied, pattern.name ?? file.name, declaresRule ? pattern.rule : null, true);
}

/** Clipboard events and dropped files. Ctrl+C, X and V arrive here, not as keys. */
export function listenForTransfers(): void {
  const on = <Type extends keyof DocumentEventMap>(
    type: Type,
    handle: (event: DocumentEventMap[Type]) => unknown,
  ): void =>
    document.addEventListener(type, (event) => {
      if (isFromTextInput(event) || (type === 'copy' && isCopyingWords()) || !status.value || isBlocked.value)
        return;
      event.preventDefault();
      event.stopPropagation();
      void handle(event);
    });
  on('copy', () => dispatch('life.copy'));
  on('cut', () => dispatch('life.cut'));
  on('paste', (event) => pasteText(event.clipboardData?.getData('text/plain') ?? ''));
  // Left to itself, VS Code takes the drag away from the webview and opens the file in a tab.
  on('dragenter', () => undefined);
  on('dragover', () => undefined);
  on('drop', (event) => event.dataTransfer && drop(event.dataTransfer));
}
