/* What the manifest declares for patterns as text, in Markdown, in diffs and as tests. */
import {
  LANGUAGES,
  PATTERN_LANGUAGE_IDS,
  PROSE_LANGUAGE_IDS,
  RULE_LANGUAGE,
  SHOW_CLAIM_COMMAND,
} from '../../src/core/contract/text-contributions';
import { OWN_EXTENSIONS } from '../../src/core/formats/codecs';

/** To be added to the manifest's other commands and menus. The palette hides them: they need a test. */
export const TEXT_COMMANDS = [
  { command: SHOW_CLAIM_COMMAND, title: 'Show as Text', category: 'Life', icon: '$(file-code)' },
];
export const TEXT_MENUS = {
  'testing/item/context': ['inline@30', 'navigation'].map((group) => ({
    command: SHOW_CLAIM_COMMAND,
    when: "controllerId == 'life'",
    group,
  })),
};

const TEXT_DEFAULTS = {
  'editor.quickSuggestions': { other: 'off', comments: 'off', strings: 'off' },
  'editor.wordBasedSuggestions': 'off',
  'editor.occurrencesHighlight': 'off',
  // A space can be a dead cell, so a row that only gained one has changed.
  'diffEditor.ignoreTrimWhitespace': false,
};

export const TEXT_CONTRIBUTIONS = {
  languages: [...LANGUAGES, RULE_LANGUAGE].map(({ stem, ...language }) => ({
    ...language,
    icon: { light: './media/file-light.svg', dark: './media/file-dark.svg' },
    configuration: `./syntaxes/${stem}.language-configuration.json`,
  })),
  grammars: [
    ...[...LANGUAGES, RULE_LANGUAGE].map(({ id, stem }) => ({
      language: id,
      scopeName: `source.life.${stem}`,
      path: `./syntaxes/${stem}.tmLanguage.json`,
    })),
    {
      scopeName: 'markdown.life.codeblock',
      path: './syntaxes/markdown-fence.tmLanguage.json',
      injectTo: ['text.html.markdown'],
      embeddedLanguages: {
        'meta.embedded.block.life-cells': 'life-cells',
        'meta.embedded.block.life-rle': 'life-rle',
      },
    },
  ],
  'markdown.markdownItPlugins': true,
  'markdown.previewScripts': ['./dist/markdown.js'],
  'markdown.previewStyles': ['./dist/markdown.css'],
  configurationDefaults: {
    // Without this, Source Control shows two unrelated grids in place of a diff.
    'workbench.editorAssociations': { [`git:/**/*.{${OWN_EXTENSIONS.join()}}`]: 'default' },
    ...Object.fromEntries(PATTERN_LANGUAGE_IDS.map((id) => [`[${id}]`, TEXT_DEFAULTS])),
  },
};

/** No `workspaceContains`: the extension searches once itself after startup, and that would search again. */
export const TEXT_ACTIVATION_EVENTS = [...PATTERN_LANGUAGE_IDS, RULE_LANGUAGE.id, ...PROSE_LANGUAGE_IDS].map(
  (id) => `onLanguage:${id}`,
);
