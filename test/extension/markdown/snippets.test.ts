import assert from 'node:assert/strict';
import { mayHoldSnippet } from '../../../src/extension/markdown/fence-plugin';
import { snippetAt } from '../../../src/extension/markdown/snippets';

/** What a hover finds at the `^`, which is not part of the text. */
function hovered(marked: string): string | null {
  const line = marked.split('\n').findIndex((text) => text.includes('^'));
  const character = marked.split('\n')[line].indexOf('^');
  const lines = marked.replace('^', '').split('\n');
  if (!mayHoldSnippet(lines[line])) return null;
  const document = { lineCount: lines.length, lineAt: (at: number) => ({ text: lines[at] }) };
  return snippetAt(document, { line, character })?.text ?? null;
}

describe('what a hover finds', () => {
  it('takes the apgcode under the pointer, of several', () => {
    assert.equal(hovered('A `xs4_33`, a (xq4_^153) and xp2_7.'), 'xq4_153');
    assert.equal(hovered('A xs4_33 an^d xp2_7.'), null);
  });

  it('takes RLE inside a sentence, with or without its header', () => {
    assert.equal(hovered('Try `bo$2b^o$3o!` now!'), 'bo$2bo$3o!');
    assert.equal(hovered('Try x = 3, y^ = 1, rule = B36/S23 3o! now!'), 'x = 3, y = 1, rule = B36/S23 3o!');
  });

  it('takes a whole block, comments included, from its header or any line of its body', () => {
    const block = ['#N Glider', 'x = 3, y = 3', 'bo$', '2bo$', '3o!'];
    for (let line = 1; line < block.length; line++) {
      const marked = block.map((text, i) => (i === line ? `^${text}` : text));
      assert.equal(hovered(['# Title', ...marked, 'Nice!'].join('\n')), block.join('\n'));
    }
  });

  it('sees through quoting and indentation', () => {
    assert.equal(hovered('> x = 3, y = 3\n>   bo$2^bo$\n> 3o! so there'), 'x = 3, y = 3\nbo$2bo$\n3o!');
  });

  it('keeps two blocks apart', () => {
    assert.equal(hovered('x = 3, y = 1\n3o!\nx = 2, y = 2\n2o$^2o!'), 'x = 2, y = 2\n2o$2o!');
  });

  it('joins a body of several lines that has no header', () => {
    assert.equal(hovered('Look:\nbo$2bo$\n3^o!'), 'bo$2bo$\n3o!');
  });

  it('finds nothing in ordinary writing', () => {
    const lines = [
      'b^oo!',
      'bo^b!',
      '1^00!',
      'It is $1^00!',
      'NO W^AY!',
      'x = ^3, y = 4\nSo there!',
      'jum^bo2o!',
      '3o! an^d 2b',
    ];
    for (const text of lines) assert.equal(hovered(text), null, text);
  });
});
