import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** dependency-cruiser sees only imports that survive compiling. This holds the layers apart for types too. */
function keepApart(layer, others) {
  const patterns = [{ regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'Layers share only core.' }];
  if (layer !== 'extension') patterns.push({ regex: '^vscode$', message: 'Only src/extension has vscode.' });
  if (layer !== 'cli') patterns.push({ regex: '^node:', message: 'Only src/cli has Node.' });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const TOP_LEVEL = ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration';

export default defineConfig(
  globalIgnores(['dist', 'out', 'test-results', '.vscode-test', 'test/fixtures', '**/*.generated.ts']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // AssemblyScript has a strict `==`, 64-bit integer literals and decorators on functions.
    files: ['src/core/engines/assembly/**'],
    rules: { eqeqeq: 'off', 'no-loss-of-precision': 'off', '@typescript-eslint/ban-ts-comment': 'off' },
  },
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'process', 'Buffer'] },
  },
  {
    files: ['src/extension/**', 'src/webview/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer'] },
  },
  {
    files: ['src/extension/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'findFiles', message: 'It can hang in a virtual workspace. Use listFiles.' },
      ],
    },
  },
  {
    files: ['src/webview/**'],
    ignores: ['**/{index,main}.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `${TOP_LEVEL}[kind='let'], ${TOP_LEVEL} > * > CallExpression[callee.name=/^(signal|computed)$/], Program > ExpressionStatement > CallExpression:not([callee.name=/^serve/])`,
          message: 'Only an entry point holds state or starts anything. Put it in a model.',
        },
        {
          selector: `${TOP_LEVEL} > * > NewExpression[callee.name=/Error$/]`,
          message:
            'Under a debugger, its stack trace has the whole bundle parsed twice more. Make it when needed.',
        },
        {
          selector: `AssignmentExpression > MemberExpression.left[property.name='value'][object.type='MemberExpression']:not([object.object.type='ThisExpression'])`,
          message: 'A model alone changes its signals. Give it a method.',
        },
      ],
    },
  },
  {
    files: ['src/**/index.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'ExportAllDeclaration', message: 'An index names what its folder offers.' },
      ],
    },
  },
  keepApart('core', ['extension', 'webview', 'cli']),
  keepApart('extension', ['webview', 'cli']),
  keepApart('webview', ['extension', 'cli']),
  keepApart('cli', ['extension', 'webview']),
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name=/^(describe|it)$/][property.name=/^(only|skip)$/]',
          message: 'Every test runs every time.',
        },
      ],
    },
  },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
