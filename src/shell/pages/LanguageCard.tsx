import type { VNode } from 'preact';
import { isolated } from '../../i18n/isolate.ts';
import { language } from '../../i18n/language.ts';
import { useObservable } from '../../lib/useObservable.ts';
import { changeProfiles, profiles } from '../../storage/profiles.ts';
import type { Profile } from '../../storage/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Page.tsx';
import { LanguageSelect } from '../LanguageSelect.tsx';
import { t as shellText } from '../text.ts';
import './language-card.css';
import { t } from './text.ts';

export function LanguageCard({ player: { name, language: own } }: { player: Profile }): VNode {
  const everyone = useObservable(profiles) ?? [];
  const ids = everyone.map(({ id }) => id);
  return (
    <Card title={shellText('language')} class="language-card">
      <LanguageSelect />
      {everyone.length > 1 && <small>{t('settings.languageOf', { name: isolated(name) })}</small>}
      {everyone.some((other) => other.language !== own) && (
        <Button onClick={() => void changeProfiles(ids, () => ({ language: language.get() }))}>
          {t('settings.languageForAll')}
        </Button>
      )}
    </Card>
  );
}
