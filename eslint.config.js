import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { TypeFlags } from 'typescript';
import ts from 'typescript-eslint';

const GAMES = readdirSync(new URL('src/games', import.meta.url));

/** The folders of src/, lowest first. Each may import those on its own line or an earlier one. */
const LAYERS = [
  ['lib', 'i18n'],
  ['storage', 'ui', 'quiz-files'],
  ['match', 'parcels'],
  ['backup', 'challenges', 'class', 'decks', 'games', 'profiles', 'progress', 'room'],
  ['shell'],
  ['build', 'cli'],
];

const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})(/|$)`, message });
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const foldersOf = (games) => games.flatMap((game) => [game, `games/${game}`, `machines/${game}`]);

function noHigherThan(folder) {
  const higher = LAYERS.slice(LAYERS.findIndex((layer) => layer.includes(folder)) + 1).flat();
  return higher.length > 0 ? [folders(higher, 'Imports point one way: see docs/architecture.md.')] : [];
}

const noGame = folders(foldersOf(GAMES), 'Shared code knows a game only by its card.');
const noApp = { regex: '(^|/)src/|^(preact|idb|node:)', message: 'Machines know nothing of the app.' };
const noXState = { regex: '^xstate', message: 'Rules are plain functions.' };
const noOtherGame = (game) =>
  folders(foldersOf(GAMES.filter((other) => other !== game)), 'No game imports another.');

const TEXT_STAYS_TEXT = [
  { selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]', message: 'Text stays text.' },
  { selector: 'AssignmentExpression[left.property.name="innerHTML"]', message: 'Text stays text.' },
];

const NO_LOOKBEHIND = {
  selector: 'Literal[regex.pattern=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/]',
  message: 'Safari has no lookbehind before 16.4.',
};

const WORDS_IN_CATALOGUES = [
  {
    selector:
      'JSXText[value=/[A-Za-z]/], JSXAttribute[name.name=/^(aria-label|label|legend|title|placeholder|alt)$/] > Literal[value!=""]',
    message: 'Words belong in a catalogue.',
  },
  {
    selector: 'CallExpression[callee.name=/^t$|^(ui|match|shell)Text$/]:not(:function *)',
    message: 'Look a message up as it is shown, not as its module loads.',
  },
];

/** Refuses `record[key]` where the key may be any text. Numbers and unions of known words pass. */
const noTextKeys = {
  create: (context) => ({
    'MemberExpression[computed=true]'({ property }) {
      const type = context.sourceCode.parserServices.getTypeAtLocation(property);
      const kinds = type.isUnion() ? type.types : [type];
      if (kinds.some(({ flags }) => flags & (TypeFlags.String | TypeFlags.Any))) {
        const message = 'This key may be "__proto__": use a Map, or `own` and `setOwn` in lib/records.ts.';
        context.report({ node: property, message });
      }
    },
  }),
};

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'no-alert': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'no-restricted-syntax': ['error', ...TEXT_STAYS_TEXT],
    },
  },
  {
    files: ['{machines,src}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    files: ['{machines,src}/**'],
    ignores: ['src/build/**'],
    rules: { 'no-restricted-syntax': ['error', ...TEXT_STAYS_TEXT, ...WORDS_IN_CATALOGUES, NO_LOOKBEHIND] },
  },
  {
    files: ['{machines,src}/**/*.{ts,tsx}'],
    ignores: ['src/build/**'],
    plugins: { local: { rules: { 'no-text-keys': noTextKeys } } },
    rules: { 'local/no-text-keys': 'error' },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  LAYERS.flat().map((folder) => forbid([`src/${folder}/**`], ...noHigherThan(folder), noGame)),
  forbid(['machines/**'], noApp, noGame),
  GAMES.flatMap((game) => [
    forbid([`src/games/${game}/**`], ...noHigherThan('games'), noOtherGame(game)),
    forbid([`machines/${game}/**`], noApp, noOtherGame(game)),
    forbid([`machines/${game}/rules.ts`], noApp, noOtherGame(game), noXState),
  ]),
  {
    files: ['machines/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', ...Object.keys(globals.browser)],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
