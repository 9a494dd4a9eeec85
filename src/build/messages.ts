import { parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';
import { isPlain } from '../i18n/catalogue.ts';

const CATALOGUE_FILE = /\/messages\/[\w-]+\.en\.json$/;

function compile(file: string, messages: Record<string, string>): object {
  return Object.fromEntries(
    Object.entries(messages).map(([id, message]) => {
      try {
        return [id, isPlain(message) ? message : parse(message)];
      } catch (error) {
        throw new Error(`${file}: "${id}" is not an ICU message (${(error as Error).message})`, {
          cause: error,
        });
      }
    }),
  );
}

/** Parses each catalogue's ICU messages at build time, so that the app carries no parser. */
export function messages(): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    config: () => ({
      resolve: {
        alias: [
          {
            find: /^@formatjs\/icu-messageformat-parser$/,
            replacement: '@formatjs/icu-messageformat-parser/no-parser.js',
          },
        ],
      },
    }),
    transform: {
      filter: { id: CATALOGUE_FILE },
      handler: (source, file) => ({ code: JSON.stringify(compile(file, JSON.parse(source))), map: null }),
    },
  };
}
