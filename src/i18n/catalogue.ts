import { memoize } from '@formatjs/fast-memoize';
import compile from 'icu-minify/compile';
import format, { type FormatOptions } from 'icu-minify/format';
import { locale } from './language.ts';

export type Translate<Id> = (id: Id, values?: Record<string, string | number>) => string;

const formatters: FormatOptions['formatters'] = {
  getDateTimeFormat: memoize((tag, options) => new Intl.DateTimeFormat(tag, options)),
  getNumberFormat: memoize((tag, options) => new Intl.NumberFormat(tag, options)),
  getPluralRules: memoize((tag, options) => new Intl.PluralRules(tag, options)),
};

/**
 * Gives the messages of a `messages/*.en.json` file by id. Node compiles each as it is used. For the browser,
 * build/messages.ts has compiled them all, and leaves the compiler out.
 */
export function catalogue<Id extends string>(english: Record<Id, string>): Translate<Id> {
  const compiled = memoize((id: Id) => compile(english[id]));
  return (id, values) => String(format(compiled(id), locale, values, { formatters }));
}
