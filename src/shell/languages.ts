import writing from 'virtual:writing';
import { chosenLanguage, language } from '../i18n/language.ts';
import { isOffered } from '../i18n/offered.ts';
import { showLanguage } from '../i18n/packs.ts';
import { applyWriting } from '../i18n/writing.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { currentPlayer, profiles } from '../storage/profiles.ts';
import { settings } from '../storage/settings.ts';
import { keepLanguages } from './offline.ts';
import { languagesInUse } from './worker/cache.ts';

/** A copy of the chosen language, for boot.js. */
const KEY = 'language';

/** boot.js has found the device's. */
const orDevices = (tag: unknown): string =>
  isOffered(tag) ? tag : (document.documentElement.dataset.deviceLanguage ?? 'en');

/** A language that cannot be fetched now is asked for again when there is a signal. */
function followPlayer(): void {
  const everyone = profiles.get();
  if (!everyone) return;
  if (everyone.length > 0) chosenLanguage.set(currentPlayer()?.language);
  writeLocal(KEY, chosenLanguage.get() ?? null);
  const wanted = [chosenLanguage.get(), ...everyone.map((player) => player.language)].map(orDevices);
  const keep = (): void => keepLanguages([...new Set([language.get(), ...wanted])]);
  showLanguage(orDevices(chosenLanguage.get())).then(keep, keep);
}

/** With no signal, a language that the device has is better than none. */
const showAnother = async (): Promise<void> => showLanguage((await languagesInUse())[0] ?? 'en');

/** Shows the language that boot.js chose, and from then on each player's own. */
export async function openLanguage(): Promise<void> {
  await showLanguage(document.documentElement.lang).catch(showAnother);
  const stored = readLocal(KEY);
  if (isOffered(stored)) chosenLanguage.set(stored);
  applyWriting(language.get(), writing());
  language.watch((tag) => applyWriting(tag, writing()));
  for (const source of [profiles, settings, chosenLanguage]) source.watch(followPlayer);
  addEventListener('online', followPlayer);
  followPlayer();
}
