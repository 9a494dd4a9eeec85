import type { VNode } from 'preact';
import type { ScreenProps } from '../../match/screen.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, Page } from '../../ui/Page.tsx';
import { t as uiText } from '../../ui/text.ts';
import { project } from '../project.ts';
import { t as shellText } from '../text.ts';
import { t } from './text.ts';

export function Screen({ cards }: ScreenProps): VNode {
  const { sourceUrl, contact, author, version } = project;
  return (
    <Page title={t('about.title')}>
      <Card title={uiText('appName')}>
        <p>{t('about.what')}</p>
        <small>{t('about.version', { version })}</small>
      </Card>
      <Card title={t('about.who')}>
        <p>{t('about.madeBy', { author })}</p>
        {contact ? (
          <Button href={contact}>{t('about.contact')}</Button>
        ) : (
          <p>{sourceUrl ? t('about.reachAtSource') : t('about.reachHost')}</p>
        )}
        {sourceUrl && <Button href={sourceUrl}>{shellText('source')}</Button>}
      </Card>
      <Card title={t('about.privacy')}>
        <p>{t('about.privacy.noAccount')}</p>
        <p>{t('about.privacy.onDevice')}</p>
        <p>{t('about.privacy.ownFiles')}</p>
      </Card>
      <Card title={t('about.credits')}>
        <p>{t('about.credit.pictures')}</p>
        <p>{t('about.credit.letters')}</p>
        <p>{t('about.credit.questions')}</p>
        {cards.map(({ credit }) => credit && <p>{credit()}</p>)}
        <Button href="licences.txt">{t('about.licences')}</Button>
      </Card>
    </Page>
  );
}
