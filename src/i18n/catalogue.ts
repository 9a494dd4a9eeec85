import compile from 'icu-minify/compile';
import format, { type CompiledMessage, type FormatOptions } from 'icu-minify/format';
import { memoize } from '../lib/memoize.ts';
import { locale } from './language.ts';

export type Translate<Id> = (id: Id, values?: Record<string, string | number>) => string;

const formatters: FormatOptions['formatters'] = {
  getDateTimeFormat: memoize((tag, options) => new Intl.DateTimeFormat(tag, options)),
  getNumberFormat: memoize((tag, options) => new Intl.NumberFormat(tag, options)),
  getPluralRules: memoize((tag, options) => new Intl.PluralRules(tag, options)),
};

/** What build/messages.ts puts in place of a catalogue's file: its ids, and their messages in the language on screen. */
type Packed<Id> = [Id[], () => CompiledMessage[]];

/** Gives the messages of a `messages/*.en.json` file by id. Node has the file itself, and compiles each as it is used. */
export function catalogue<Id extends string>(english: Record<Id, string>): Translate<Id> {
  const [ids, messages] = Array.isArray(english) ? (english as unknown as Packed<Id>) : [];
  const compiled =
    ids && messages
      ? (id: Id) => messages()[ids.indexOf(id)] ?? id
      : memoize((id: Id) => compile(english[id]));
  return (id, values) => String(format(compiled(id), locale(), values, { formatters }));
}
