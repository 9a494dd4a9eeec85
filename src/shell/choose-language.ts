import { chosenLanguage, language } from '../i18n/language.ts';
import { fetchLanguage } from '../i18n/packs.ts';
import { observable } from '../lib/observable.ts';
import { changeProfile, currentPlayer, refreshProfiles } from '../storage/profiles.ts';
import { storeLanguage } from './offline.ts';

/** The latest choice, while it is being fetched or once it has failed. */
export const askedLanguage = observable<{ tag: string; hasFailed?: boolean } | undefined>(undefined);

/** Makes a language ready to show, with all of it in the offline copy if there is one. */
export const bringLanguage = async (tag: string): Promise<boolean> =>
  (await storeLanguage(tag)) && fetchLanguage(tag);

/** Gives it to the player, or to the first visit. Nothing changes unless all of it can be fetched. */
export async function chooseLanguage(tag: string): Promise<void> {
  const [asked, player] = [{ tag }, currentPlayer()];
  askedLanguage.set(asked);
  const hasCome = await bringLanguage(tag);
  // A first visit's player may have been added meanwhile.
  await refreshProfiles();
  if (askedLanguage.get() !== asked) return;
  const id = (player ?? currentPlayer())?.id;
  if (hasCome && id) await changeProfile(id, () => ({ language: tag }));
  else if (hasCome) chosenLanguage.set(tag);
  if (hasCome && chosenLanguage.get() === tag) language.set(tag);
  if (askedLanguage.get() === asked) askedLanguage.set(hasCome ? undefined : { tag, hasFailed: true });
}
