import writing from 'virtual:writing';
import { chosenLanguage, language } from '../i18n/language.ts';
import { showLanguage } from '../i18n/packs.ts';
import { applyWriting } from '../i18n/writing.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { currentPlayer, profiles } from '../storage/profiles.ts';
import { settings } from '../storage/settings.ts';
import { isOffered } from './LanguageSelect.tsx';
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
  const wanted = orDevices(chosenLanguage.get());
  writeLocal(KEY, chosenLanguage.get() ?? null);
  void showLanguage(wanted).catch(() => {});
  keepLanguages([...new Set([wanted, ...everyone.map((player) => orDevices(player.language))])]);
}

/** Shows the language that boot.js chose. With no signal, another that the device has is better than none. */
export async function openLanguage(): Promise<void> {
  await showLanguage(document.documentElement.lang).catch(async () => {
    for (const tag of [...(await languagesInUse().catch(() => [])), 'en'])
      if (
        await showLanguage(tag).then(
          () => true,
          () => false,
        )
      )
        return;
    throw new Error('The words of no language could be fetched.');
  });
  const stored = readLocal(KEY);
  if (isOffered(stored)) chosenLanguage.set(stored);
  applyWriting(language.get(), writing());
  language.watch((tag) => applyWriting(tag, writing()));
  for (const source of [profiles, settings, chosenLanguage]) source.watch(followPlayer);
  addEventListener('online', followPlayer);
  followPlayer();
}
