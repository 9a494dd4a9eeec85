import { memoize } from '../lib/memoize.ts';
import { observable } from '../lib/observable.ts';

/** The language on screen, as it is tagged in `languages/languages.json`. Set it once `fetchLanguage` has its words. */
export const language = observable('en');

/** The language that the player has chosen. With none, the app is in the device's. */
export const chosenLanguage = observable<string | undefined>(undefined);

/** A language as this device speaks it, such as `es-MX` for `es`. */
export const varietyOf: (tag: string) => string = memoize(
  (tag: string) =>
    globalThis.navigator?.languages?.find((own) => own.startsWith(`${tag}-`) && /^\w+-[A-Z\d]+$/.test(own)) ??
    tag,
);

/** For `Intl`. The digits are always 0 to 9, as they are in the messages and decks. */
export const locale = (): string => `${varietyOf(language.get())}-u-nu-latn`;

/** False where there is no page: in a worker, or in Node. */
export function isRightToLeft(): boolean {
  return globalThis.document?.dir === 'rtl';
}
