/* Patterns inside Markdown and other text: fences, hovers and snippets. */

export * from './fence-plugin';
