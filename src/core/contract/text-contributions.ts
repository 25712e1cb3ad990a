/* What the manifest declares for patterns as text, in Markdown, in diffs and as tests. */

interface PatternLanguage {
  readonly id: string;
  /** Names its grammar, its scope and its language configuration. */
  readonly stem: string;
  readonly aliases: readonly string[];
  readonly extensions?: readonly string[];
  readonly firstLine?: string;
}

const LANGUAGES: readonly PatternLanguage[] = [
  { id: 'life-cells', stem: 'cells', aliases: ['Life Plaintext'], extensions: ['.cells'] },
  {
    id: 'life-rle',
    stem: 'rle',
    aliases: ['Life RLE'],
    extensions: ['.rle'],
    firstLine: '^(#CXRLE\\b|x\\s*=\\s*\\d+\\s*,\\s*y\\s*=\\s*\\d+\\s*,\\s*rule\\s*=)',
  },
  {
    id: 'life-lif',
    stem: 'lif',
    aliases: ['Life 1.05/1.06'],
    extensions: ['.lif', '.life'],
    firstLine: '^#Life 1\\.0[56]',
  },
  // Other languages own `.mc`, so a macrocell file is known by its first line alone.
  { id: 'life-macrocell', stem: 'macrocell', aliases: ['Life Macrocell'], firstLine: '^\\[M2\\]' },
];

export const PATTERN_LANGUAGE_IDS: readonly string[] = LANGUAGES.map(({ id }) => id);

/** The languages in which RLE and apgcodes get a picture on hover. */
export const PROSE_LANGUAGE_IDS: readonly string[] = ['markdown', 'plaintext'];

const OWN_EXTENSIONS = 'cells,rle,lif,life';

/** Files that may hold a pattern. Older collections spell their extensions in capitals. */
export const PATTERN_FILE_GLOB = `**/*.{${OWN_EXTENSIONS},mc,${OWN_EXTENSIONS.toUpperCase()}}`;

/** Folders that no search for patterns enters. */
export const UNSEARCHED_GLOB = '**/{node_modules,.git}/**';

/** The element that the Markdown plugin wraps around a fence, and that the preview script brings to life. */
export const FENCE_ELEMENT = 'life-pattern';

/** Internal: opens the pattern at a place in a note. Takes the note's URI as text, a line and a column. */
export const OPEN_SNIPPET_COMMAND = 'life.openSnippet';

/** Go to Test opens a file's default editor, the grid. This button beside it shows the test's line. */
export const SHOW_CLAIM_COMMAND = 'life.showExpectLine';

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
  languages: LANGUAGES.map(({ stem, ...language }) => ({
    ...language,
    icon: { light: './media/file-light.svg', dark: './media/file-dark.svg' },
    configuration: `./syntaxes/${stem}.language-configuration.json`,
  })),
  grammars: [
    ...LANGUAGES.map(({ id, stem }) => ({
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
    'workbench.editorAssociations': { [`git:/**/*.{${OWN_EXTENSIONS}}`]: 'default' },
    ...Object.fromEntries(PATTERN_LANGUAGE_IDS.map((id) => [`[${id}]`, TEXT_DEFAULTS])),
  },
};

/** No `workspaceContains`: the extension searches once itself after startup, and that would search again. */
export const TEXT_ACTIVATION_EVENTS = [...PATTERN_LANGUAGE_IDS, ...PROSE_LANGUAGE_IDS].map(
  (id) => `onLanguage:${id}`,
);
