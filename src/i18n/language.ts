const LANGUAGE = 'en';

/** The device's own variety of the app's language, such as `en-IN`, which decides how numbers are written. */
export const locale: string =
  globalThis.navigator?.languages?.find((tag) => new RegExp(`^${LANGUAGE}-[A-Z]{2}$`).test(tag)) ?? LANGUAGE;

/** False where there is no page: in a worker, or in Node. */
export function isRightToLeft(): boolean {
  return globalThis.document?.dir === 'rtl';
}
