import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../../core/base';
import { NO_CELLS } from '../../../core/cells';
import type { HostApi, WorkspacePattern } from '../../../core/contract';
import { useEditor } from '../model';
import { PatternRow } from './parts';

const MAX_ROWS = 30;

interface WorkspacePatternsProps {
  readonly patterns: readonly WorkspacePattern[];
  readonly insert: (pattern: WorkspacePattern) => void;
}

function Row({ pattern, onClick }: { pattern: WorkspacePattern; onClick: () => void }): JSX.Element {
  const { host } = useEditor();
  const [subject, setSubject] = useState<Awaited<ReturnType<HostApi['glanceAt']>>>(null);
  useEffect(() => void host.glanceAt(pattern.uri).then(setSubject), []);
  return (
    <PatternRow cells={subject ?? NO_CELLS} title={pattern.name} aside="" onClick={onClick}>
      {pattern.description}
    </PatternRow>
  );
}

/** The part of Insert Pattern that is the user's own. It is not there until they have some. */
export function WorkspacePatterns({ patterns, insert }: WorkspacePatternsProps): JSX.Element | null {
  if (patterns.length === 0) return null;
  return (
    <>
      <h3>In this workspace</h3>
      <ul class="own">
        {patterns.slice(0, MAX_ROWS).map((pattern) => (
          <Row key={pattern.uri} pattern={pattern} onClick={() => insert(pattern)} />
        ))}
      </ul>
      {patterns.length > MAX_ROWS && (
        <p>{formatCount(patterns.length - MAX_ROWS)} more. Type to narrow them down.</p>
      )}
    </>
  );
}
