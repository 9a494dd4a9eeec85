import writing from 'virtual:writing';
import { chosenLanguage, language } from '../i18n/language.ts';
import { isOffered } from '../i18n/offered.ts';
import { fetchLanguage } from '../i18n/packs.ts';
import { applyWriting } from '../i18n/writing.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { currentPlayer, profiles } from '../storage/profiles.ts';
import { settings } from '../storage/settings.ts';
import { bringLanguage } from './choose-language.ts';
import { keepLanguages } from './offline.ts';
import { languageOfFile, storedHomePack } from './worker/cache.ts';

/** The language for boot.js to open in, where that is not left to the device. */
const KEY = 'language';

/** How long a weak signal may hold up a launch that could be in another language. */
const PATIENCE_MS = 3000;

/** boot.js has found the device's. */
const orDevices = (tag: unknown): string =>
  isOffered(tag) ? tag : (document.documentElement.dataset.deviceLanguage ?? 'en');

/** A language that cannot be fetched now is asked for again when there is a signal. */
function followPlayer(): void {
  const everyone = profiles.get();
  if (!everyone) return;
  if (everyone.length > 0) chosenLanguage.set(currentPlayer()?.language);
  const [shown, wanted] = [language.get(), orDevices(chosenLanguage.get())];
  writeLocal(KEY, chosenLanguage.get() || shown !== wanted ? shown : null);
  keepLanguages([...new Set([shown, wanted, ...everyone.map((player) => orDevices(player.language))])]);
  if (shown === wanted) return;
  void bringLanguage(wanted).then(
    (hasCome) => hasCome && wanted === orDevices(chosenLanguage.get()) && language.set(wanted),
  );
}

/** With no signal, or one that has stalled, a language that the device has is better than none. */
async function firstLanguage(wanted: string): Promise<string> {
  const arrival = fetchLanguage(wanted);
  if (await Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]))
    return wanted;
  const stored = languageOfFile((await storedHomePack().catch(() => '')) ?? '');
  if (stored && (await fetchLanguage(stored))) return stored;
  if (await arrival) return wanted;
  throw new Error('No language could be fetched.');
}

/** Shows the language that boot.js chose, and from then on each player's own. */
export async function openLanguage(): Promise<void> {
  language.set(await firstLanguage(document.documentElement.lang));
  const stored = readLocal(KEY);
  if (isOffered(stored)) chosenLanguage.set(stored);
  applyWriting(language.get(), writing());
  language.watch((tag) => applyWriting(tag, writing()));
  for (const source of [profiles, settings, chosenLanguage, language]) source.watch(followPlayer);
  addEventListener('online', followPlayer);
}
