/** Golly reads a line in pieces of a few thousand bytes, and would take the later pieces for cells. */
const MAX_GOLLY_COMMENT = /[^]{1,2000}/gu;

/** A comment line's text, without its `!`, `#`, `#C` or `#D` and the space after that. `#O` names the author. */
export function commentText(content: string): string {
  if (/^#O\s/.test(content)) return `Author: ${content.slice(3).trim()}`;
  return content.replace(/^(?:#[CcD](?=\s|$)|#O$|#C(?![a-z])|[!#])\s?/, '');
}

/** The name that an `#N` line gives, if it is one. */
export function hashName(content: string): string | undefined {
  return /^#N\s/.test(content) ? content.slice(3).trim() : undefined;
}

export function singleLine(text: string): string {
  return text.replace(/[\r\n\0]+/g, ' ').trim();
}

/** Comments as they can be written, one to a line. */
export function commentLines(comments: readonly string[]): string[] {
  return comments
    .flatMap((comment) => comment.replaceAll('\0', ' ').split(/\r\n?|\n/))
    .map((line) => line.trimEnd());
}

export function marked(marker: string, comment: string): string {
  return comment === '' ? marker : `${marker} ${comment}`;
}

/** The `#N`, `#O` and `#C` lines of RLE and macrocell. */
export function hashComments(name: string | null, comments: readonly string[]): string[] {
  const pieces = (text: string): string[] => text.match(MAX_GOLLY_COMMENT) ?? [''];
  const [title, ...restOfTitle] = pieces(singleLine(name ?? ''));
  const lines = [...restOfTitle, ...commentLines(comments).flatMap(pieces)].map((comment) =>
    /^Author: \S/.test(comment) ? `#O ${comment.slice('Author: '.length)}` : marked('#C', comment),
  );
  return title ? [`#N ${title}`, ...lines] : lines;
}
