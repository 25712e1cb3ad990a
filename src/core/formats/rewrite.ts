import { sameUniverse } from '../pattern/pattern';
import type { Universe } from '../pattern/pattern';
import { INFINITE } from '../rule/boundary';
import { LIFE } from '../rule/parse-rule';
import type { PatternDocument, RewriteResult, Rewritten } from './document';
import { life106Losses } from './life/life106';
import { rewriteLife105, rewriteLife106 } from './life/rewrite';
import { requireStatable } from './limits';
import { requireReadable } from './lines';
import { rewriteMacrocell } from './macrocell/rewrite';
import { hasMargins, withoutMargins } from './margins';
import { centerGrid, confine } from './placement';
import { rewritePlaintext } from './plaintext/rewrite';
import { needsSuffix } from './plaintext/write';
import { refusing } from './problems';
import { readRle } from './rle/read';
import { rewriteRle } from './rle/rewrite';
import { writeRle } from './rle/write';
import { TextEditor } from './text-editor';

/**
 * The smallest change that makes a document hold `next`. The new document shares the cells of `next`, so
 * the change after that is found at the cost of the cells that differ.
 *
 * `stateBoundary` matters to plaintext that names no boundary: only when it is true does it get one.
 */
export function rewriteDocument(
  document: PatternDocument,
  next: Universe,
  options: { stateBoundary: boolean },
): RewriteResult {
  return refusing(() => {
    const confined = confine(next);
    requireStatable(confined.universe);
    const { universe, losses } = asHeldBy(document, confined.universe);
    const rewritten = rewrite(document, universe, options.stateBoundary);
    requireReadable(rewritten.document.text);
    const isChanged = rewritten.edits.length > 0;
    return {
      ok: true,
      edits: rewritten.edits,
      document: isChanged ? rewritten.document : document,
      losses: [
        ...(isChanged ? document.losses : []),
        ...confined.losses,
        ...(isChanged && document.format === 'json'
          ? ['The JSON is replaced by RLE, and whatever else it holds is dropped.']
          : []),
        ...losses,
      ],
    };
  });
}

/** What the format will give back. Life 1.06 holds a rule or a generation only if the file already does. */
function asHeldBy(document: PatternDocument, shown: Universe): { universe: Universe; losses: string[] } {
  if (document.format === 'plaintext') return { universe: shown, losses: [] };
  // Erasing or running leaves dead cells on the board, which are no reason to start noting it.
  const next = hasMargins(document.pattern) ? shown : withoutMargins(shown);
  const isBare =
    document.format === 'life106' &&
    !document.statesRule &&
    document.pattern.generation === 0n &&
    !hasMargins(document.pattern);
  if (!isBare) return { universe: centerGrid(next), losses: [] };
  return {
    universe: withoutMargins({ ...next, rule: LIFE, boundary: INFINITE, generation: 0n }),
    losses: life106Losses({ ...next, name: null, comments: [] }),
  };
}

function rewrite(document: PatternDocument, next: Universe, stateBoundary: boolean): Rewritten {
  const { format, text, pattern } = document;
  if (format === 'plaintext') {
    const follows = !document.statesBoundary && !stateBoundary && !needsSuffix(next);
    const universe = follows ? { ...next, boundary: INFINITE } : next;
    const isSame = (document.statesBoundary || follows) && sameUniverse(pattern, universe);
    return isSame ? { edits: [], document } : rewritePlaintext(document, universe, !follows);
  }
  if (sameUniverse(pattern, next)) return { edits: [], document };
  if (format === 'rle') return rewriteRle(document, next);
  if (format === 'life105') return rewriteLife105(document, next);
  if (format === 'life106') return rewriteLife106(document, next);
  if (format === 'macrocell') return rewriteMacrocell(document, next);
  const editor = new TextEditor(text);
  const rle = writeRle({ ...next, name: pattern.name, comments: pattern.comments }, editor.lineEnd);
  return { edits: [{ start: 0, end: text.length, text: rle }], document: readRle(rle, next.cells) };
}
