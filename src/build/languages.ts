import { existsSync, readFileSync } from 'node:fs';

const FOLDER = 'src/languages';

/** An entry of `languages.json`. */
export interface Language {
  tag: string;
  /** In the language itself. */
  name: string;
  direction?: 'rtl';
  /** For a script that Fredoka lacks: a package's font files, by weight. */
  fonts?: Record<string, string>;
}

function readJson<T>(path: string): T {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

export const LANGUAGES: Language[] = Object.entries(
  readJson<Record<string, Omit<Language, 'tag'>>>(`${FOLDER}/languages.json`),
).map(([tag, facts]) => ({ tag, ...facts }));

export const translationPath = (tag: string, file: string): string => `${FOLDER}/${tag}/${file}`;

/** A file in a language's folder, or undefined if nobody has translated it. */
export function readTranslation<T>(tag: string, file: string): T | undefined {
  const path = translationPath(tag, file);
  return existsSync(path) ? readJson(path) : undefined;
}

export function inEachLanguage<T>(make: (language: Language) => T): Map<string, T> {
  return new Map(LANGUAGES.map((language) => [language.tag, make(language)]));
}
