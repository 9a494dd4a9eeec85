import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';

const CATALOGUE_FILE = /\/messages\/[\w-]+\.en\.json$/;
const NO_COMPILER = '\0no-message-compiler';

function compileAll(file: string, messages: Record<string, string>): object {
  return Object.fromEntries(
    Object.entries(messages).map(([id, message]) => {
      try {
        return [id, compile(message)];
      } catch (error) {
        throw new Error(`${file}: "${id}" is not an ICU message (${(error as Error).message})`, {
          cause: error,
        });
      }
    }),
  );
}

/** Compiles each catalogue's ICU messages at build time, so that the app carries no parser. */
export function messages(): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    resolveId: (id) => (id === 'icu-minify/compile' ? NO_COMPILER : undefined),
    load: (id) => (id === NO_COMPILER ? 'export default (compiled) => compiled;' : undefined),
    transform: {
      filter: { id: CATALOGUE_FILE },
      handler: (source, file) => ({ code: JSON.stringify(compileAll(file, JSON.parse(source))), map: null }),
    },
  };
}
