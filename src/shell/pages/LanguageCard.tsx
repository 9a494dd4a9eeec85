import type { VNode } from 'preact';
import { isolated } from '../../i18n/format.ts';
import { useObservable } from '../../lib/observable.ts';
import { changeProfiles, profiles } from '../../storage/profiles.ts';
import type { Profile } from '../../storage/schema.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Page.tsx';
import { LanguageSelect } from '../LanguageSelect.tsx';
import { t as shellText } from '../text.ts';
import './language-card.css';
import { t } from './text.ts';

export function LanguageCard({ player: { name, language } }: { player: Profile }): VNode {
  const everyone = useObservable(profiles) ?? [];
  const others = everyone.filter((other) => other.language !== language).map(({ id }) => id);
  return (
    <Card title={shellText('language')} class="language-card">
      <LanguageSelect />
      {everyone.length > 1 && <small>{t('settings.languageOf', { name: isolated(name) })}</small>}
      {others.length > 0 && (
        <Button onClick={() => void changeProfiles(others, () => ({ language }))}>
          {t('settings.languageForAll')}
        </Button>
      )}
    </Card>
  );
}
