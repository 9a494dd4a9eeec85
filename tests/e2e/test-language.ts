import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { CATALOGUES } from '../structure/source.ts';

const ALEF = 0x5d0;

/** A Hebrew letter for each Latin one, with the vowels doubled: right to left, and a third longer. */
export function stretched(words) {
  return words
    .replace(/[aeiou]/gi, '$&$&')
    .replace(/[a-z]/gi, (letter) => String.fromCharCode(ALEF + parseInt(letter, 36) - 10));
}

function stretchElements(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = stretched(element.value);
    for (const option of Object.values(element.options ?? {})) stretchElements(option.value);
  }
  return elements;
}

/** Builds a copy of the app in the test language, so the app itself holds no trace of it. Returns its site. */
export function buildInTestLanguage(folder) {
  for (const path of [
    'src',
    'machines',
    'public',
    'index.html',
    'LICENSE',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
  ]) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  const rewrite = (path, change) => writeFileSync(join(folder, path), change(readFileSync(path, 'utf8')));
  const rewriteStrings = (path, change) =>
    rewrite(path, (json) =>
      JSON.stringify(
        JSON.parse(json, (key, value) => (typeof value === 'string' ? change(value, key) : value)),
      ),
    );

  for (const path of CATALOGUES) rewriteStrings(path, (message) => printAST(stretchElements(parse(message))));
  const inDeck = (value, key) => ({ id: value, image: value, language: 'he' })[key] ?? stretched(value);
  for (const deck of readdirSync('public/decks')) rewriteStrings(`public/decks/${deck}`, inDeck);
  rewrite('package.json', (json) => JSON.stringify({ ...JSON.parse(json), author: stretched('The makers') }));
  rewrite('index.html', (html) => html.replace('lang="en" dir="ltr"', 'lang="he" dir="rtl"'));
  rewrite('src/i18n/language.ts', (code) => code.replace("'en'", "'he'"));

  execSync('npx vite build --logLevel error', { cwd: folder });
  return join(folder, 'dist');
}
