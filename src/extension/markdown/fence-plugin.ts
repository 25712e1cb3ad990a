import type { MarkdownIt } from 'markdown-it';
import { FENCE_ELEMENT } from '../../core/contract';

/** Whether a fence's info string, such as `rle` or `Cells title`, marks a pattern. */
export function isPatternFence(info: string): boolean {
  return /^\s*(?:cells|rle)(?:\s|$)/i.test(info);
}

/** Wraps each pattern fence for the preview script. Where no script runs, it is still a code block. */
export function fencePlugin(md: MarkdownIt): MarkdownIt {
  const renderOther = md.renderer.rules.fence;
  md.renderer.rules.fence = (tokens, index, options, env, renderer) => {
    const token = tokens[index];
    if (!isPatternFence(token.info)) return renderOther?.(tokens, index, options, env, renderer) ?? '';
    // The preview scrolls by the token's attributes, so they go on the element that stays visible.
    const code = `<pre><code>${md.utils.escapeHtml(token.content)}</code></pre>`;
    return `<${FENCE_ELEMENT}${renderer.renderAttrs(token)}>${code}</${FENCE_ELEMENT}>\n`;
  };
  return md;
}

/* Cheap tests that decide whether the pattern readers are worth loading. They may say yes wrongly, never no. */

export function mayHoldFence(markdown: string): boolean {
  return /(?:```|~~~)[ \t]*(?:cells|rle)\b/i.test(markdown);
}

export function mayHoldSnippet(line: string): boolean {
  return /\bx[spq]\d+_|\bx\s*=\s*\d|[\d$][bo.A-X]|[boA-X][\d$]|^[\s>]*[\dbo-y$.A-X]+!?\s*$/.test(line);
}
