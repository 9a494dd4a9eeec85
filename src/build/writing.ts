import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from 'node:path';
import type { Plugin } from 'vite';
import type { Writing } from '../i18n/writing.ts';
import { hashOf } from './hash.ts';
import { inEachLanguage, type Language } from './languages.ts';
import { addLanguageFile, packedModule } from './packs.ts';

const MODULE = 'virtual:writing';

function writingOf({ tag, direction, fonts = {} }: Language): Writing {
  return {
    direction: direction ?? 'ltr',
    fonts: Object.entries(fonts).map(([weight, file]) => {
      const bytes = readFileSync(createRequire(import.meta.url).resolve(file));
      const { name, ext } = parse(file);
      return { weight, url: addLanguageFile(tag, `${name}-${hashOf(bytes)}${ext}`, bytes) };
    }),
  };
}

/** The module `virtual:writing` gives the direction and the fonts of the language on screen. */
export function writing(): Plugin {
  return {
    name: 'writing',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? packedModule(inEachLanguage(writingOf)) : undefined),
  };
}
