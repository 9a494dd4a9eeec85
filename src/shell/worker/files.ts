import { OFFERED } from '../../i18n/offered.ts';

/** Workbox writes the list over these very words. build/service-worker.ts gives each shared file its `integrity`. */
declare const self: { __WB_MANIFEST: { url: string; revision: string | null; integrity?: string }[] };

const ENGLISH = 'assets/en/';

/** Every file of this version. Packs and decks have the same names in every language, so only the English ones are listed. */
export const FILES = self.__WB_MANIFEST.flatMap((file) =>
  file.url.startsWith(ENGLISH)
    ? OFFERED.map(([tag]) => ({ ...file, url: file.url.replace(ENGLISH, `assets/${tag}/`) }))
    : file,
);
