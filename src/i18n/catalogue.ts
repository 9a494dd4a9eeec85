import { IntlMessageFormat } from 'intl-messageformat';
import { locale } from './language.ts';

export type Translate<Id> = (id: Id, values?: Record<string, string | number>) => string;

/** Most messages are words alone, and need neither parsing nor formatting. In ICU, `''` is one apostrophe. */
export const isPlain = (message: unknown): boolean => typeof message === 'string' && !/\{|''/.test(message);

/**
 * Gives the messages of a `messages/*.en.json` file by id. The build has parsed the rest already
 * (build/messages.ts); Node reads the file as it stands.
 */
export function catalogue<Id extends string>(english: Record<Id, string>): Translate<Id> {
  const formats = new Map<Id, IntlMessageFormat>();
  return (id, values) => {
    if (isPlain(english[id])) return english[id];
    const format = formats.get(id) ?? new IntlMessageFormat(english[id], locale);
    formats.set(id, format);
    return String(format.format(values));
  };
}
