import * as vscode from 'vscode';
import { isWritable, CODECS, formatForPath } from '../../core/formats/codecs';
import type { PatternDocument, RewriteResult } from '../../core/formats/text/document';
import type { Universe } from '../../core/pattern/pattern';
import type { Grid } from '../editor/grid';
import { fileNameOf } from '../files/file-access';
import { ask, warn } from '../notices';
import { planConversion } from './document-text';
import { applyEdits } from './text-edits';

/**
 * Turns the source's text, which VS Code has copied to `target`, into what is on screen, in the target's
 * format. Gives what to say once that is on disk.
 */
export async function saveScreenAs(grid: Grid, target: vscode.TextDocument): Promise<(() => void) | null> {
  const [universe, source] = await Promise.all([grid.view.snapshot(), grid.file.sync.catchUp()]);
  if (!universe || !source) return null;
  const name = fileNameOf(target.uri);
  const { edits, document } = await choosePlan(source, universe, name);
  const copied = target.getText();
  const fitting = copied === source.text ? edits : [{ start: 0, end: copied.length, text: document.text }];
  if (fitting.length > 0 && !(await applyEdits(target, fitting)))
    throw new Error('VS Code did not accept the text.');
  return () => vscode.window.setStatusBarMessage(`Saved generation ${universe.generation} as ${name}`, 5000);
}

/** The format of the name, unless that cannot hold the pattern or the user will not have its losses. */
async function choosePlan(
  source: PatternDocument,
  universe: Universe,
  name: string,
): Promise<RewriteResult & { ok: true }> {
  const stateBoundary =
    universe.generation > source.pattern.generation && universe.boundary.kind !== 'infinite';
  const asked = planConversion(source, universe, stateBoundary, formatForPath(name));
  if (asked.ok && asked.losses.length === 0) return asked;
  const reasons = asked.ok ? asked.losses.join(' ') : asked.message;
  if (asked.ok && (await ask(`${name} cannot hold all of this pattern.`, reasons, 'Save Anyway')))
    return asked;
  for (const format of [isWritable(source.format) ? source.format : null, 'rle', 'macrocell'] as const) {
    const plan = planConversion(source, universe, stateBoundary, format);
    if (!plan.ok) continue;
    const held = [`${name} holds ${CODECS[plan.document.format].label} instead.`, ...plan.losses].join(' ');
    warn(asked.ok ? held : `${reasons} ${held}`);
    return plan;
  }
  throw new Error(reasons);
}
