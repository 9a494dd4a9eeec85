/** Workbox writes the list over these very words. build/service-worker.ts gives each shared file its `integrity`. */
declare const self: { __WB_MANIFEST: { url: string; revision: string | null; integrity?: string }[] };

/** Every file of this version, in every language. */
export const FILES = self.__WB_MANIFEST;
