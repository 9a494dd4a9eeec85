import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '../i18n/language.ts';
import { OFFERED } from '../i18n/offered.ts';
import { useObservable } from '../lib/useObservable.ts';
import { Icon } from '../ui/Icon.tsx';
import { askedLanguage, chooseLanguage } from './choose-language.ts';
import './language-select.css';
import { updateWaiting } from './offline.ts';
import { t } from './text.ts';

const globeIcon = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';

export function LanguageSelect(): VNode {
  const select = useRef<HTMLSelectElement>(null);
  const asked = useObservable(askedLanguage);
  const needsUpdate = useObservable(updateWaiting);
  const isFetching = asked && !asked.hasFailed;

  useLayoutEffect(() => {
    // On a first visit it is in the page, and in use, before this code arrives.
    const early = select.current?.value;
    if (early && !asked && early !== language.get()) void chooseLanguage(early);
    return () => void (askedLanguage.get()?.hasFailed && askedLanguage.set(undefined));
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
        onChange={({ currentTarget }) => void chooseLanguage(currentTarget.value)}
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
