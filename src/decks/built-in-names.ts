import { catalogue } from '../i18n/catalogue.ts';
import type pictures from '../quiz-files/built-in.pictures.json';
import english from './messages/built-in-names.en.json' with { type: 'json' };

export type BuiltInName = keyof typeof pictures;

const t = catalogue(english);

/** What a built-in picture is called in everyday words: Fluent Emoji's `ewe` is a sheep. */
export function builtInName(name: BuiltInName): string {
  return t(`picture.${name}`);
}
