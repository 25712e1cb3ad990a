import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fieldOf } from '../../../core/cells';
import type { LibraryEntry } from '../../../core/contract';
import { LIFE } from '../../../core/rule';
import { TextField } from '../../controls';
import { type Editor, type Panel, useEditor } from '../model';
import { PatternRow } from './parts';

/** As in panels.css: where the panel lies under the board, and takes the room that placing needs. */
const STACKED = '(max-width: 640px)';

/** Entries that hold every word of the query, the closest names first. */
function search(entries: readonly LibraryEntry[], query: string): LibraryEntry[] {
  const phrase = query.trim().toLowerCase();
  const rank = ({ name }: LibraryEntry): number =>
    [
      name.toLowerCase() === phrase,
      name.toLowerCase().startsWith(phrase),
      name.toLowerCase().includes(phrase),
      true,
    ].indexOf(true);
  const matches = ({ name, kind, description }: LibraryEntry): boolean =>
    phrase.split(/\s+/).every((word) => `${name} ${kind} ${description}`.toLowerCase().includes(word));
  return entries.filter(matches).sort((a, b) => rank(a) - rank(b));
}

function insert({ panels, pasting }: Editor, { cells, name }: LibraryEntry): void {
  pasting.previewCells(fieldOf(cells), name, LIFE, false);
  if (pasting.preview.value && matchMedia(STACKED).matches) panels.close();
}

function LibraryPanel(): JSX.Element {
  const editor = useEditor();
  const [entries, setEntries] = useState<readonly LibraryEntry[] | null>(null);
  const [query, setQuery] = useState('');
  useEffect(() => void editor.host.readLibrary().then(setEntries), []);
  const found = search(entries ?? [], query);
  const insertFirst = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && found.length > 0) insert(editor, found[0]);
  };
  return (
    <>
      <div class="search" onKeyDown={insertFirst}>
        <TextField label="Search by name or kind" value={query} onInput={setQuery} />
      </div>
      {entries && found.length === 0 && <p>No pattern matches.</p>}
      <ul>
        {found.map((entry) => (
          <PatternRow
            key={entry.name}
            cells={entry.cells}
            title={entry.name}
            aside={entry.kind}
            onClick={() => insert(editor, entry)}
          >
            {entry.description}
          </PatternRow>
        ))}
      </ul>
    </>
  );
}

export const LIBRARY_PANEL: Panel = {
  name: 'library',
  title: 'Insert Pattern',
  Content: LibraryPanel,
  focus: 'vscode-text-field',
};
