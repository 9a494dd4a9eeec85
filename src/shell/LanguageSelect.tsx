import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { chosenLanguage, language } from '../i18n/language.ts';
import { OFFERED } from '../i18n/offered.ts';
import { showLanguage } from '../i18n/packs.ts';
import { useObservable } from '../lib/observable.ts';
import { changeProfile, currentPlayer } from '../storage/profiles.ts';
import { Icon } from '../ui/Icon.tsx';
import './language-select.css';
import { storeLanguage, updateWaiting } from './offline.ts';
import { t } from './text.ts';

const globeIcon = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';

/** Sets the language of the player, or of the first visit. Nothing changes unless all of it can be fetched. */
export function LanguageSelect(): VNode {
  const select = useRef<HTMLSelectElement>(null);
  const [asked, setAsked] = useState<{ tag: string; hasFailed?: boolean }>();
  const needsUpdate = useObservable(updateWaiting);
  const isFetching = asked && !asked.hasFailed;

  async function choose(tag: string): Promise<void> {
    const playerId = currentPlayer()?.id;
    // The arrow keys choose each language that they pass.
    const isOvertaken = (): boolean => (select.current?.value ?? tag) !== tag;
    setAsked({ tag });
    const show = (): Promise<boolean> =>
      showLanguage(tag).then(
        () => true,
        () => false,
      );
    const isShown = (await storeLanguage(tag)) && !isOvertaken() && (await show());
    if (isOvertaken()) return;
    setAsked(isShown ? undefined : { tag, hasFailed: true });
    if (!isShown) return;
    const id = playerId ?? currentPlayer()?.id;
    if (id) await changeProfile(id, () => ({ language: tag }));
    else chosenLanguage.set(tag);
  }

  useLayoutEffect(() => {
    // On a first visit it is in the page, and in use, before this code arrives.
    if (select.current && select.current.value !== language.get()) void choose(select.current.value);
  }, []);

  return (
    <div class="language-select">
      <Icon path={globeIcon} />
      <select
        ref={select}
        translate={false}
        aria-label={t('language')}
        aria-busy={isFetching}
        value={isFetching ? asked.tag : language.get()}
        onChange={({ currentTarget }) => void choose(currentTarget.value)}
      >
        {OFFERED.map(([tag, name]) => (
          <option value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      {asked?.hasFailed && (
        <p role="alert">{t(needsUpdate ? 'language.needsUpdate' : 'language.needsSignal')}</p>
      )}
    </div>
  );
}
