import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '../../match/screen.ts';
import { Button } from '../../ui/Button.tsx';
import { Card, Page } from '../../ui/Page.tsx';
import { t as uiText } from '../../ui/text.ts';
import { project } from '../project.ts';
import { t as shellText } from '../text.ts';
import { Licences } from './Licences.tsx';
import { t } from './text.ts';

const LICENCES_ROUTE = '#/about/licences';

function About({ cards }: ScreenProps): VNode {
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
        <p>{t('about.credit.translations')}</p>
        <p>{t('about.credit.pictureNames')}</p>
        {cards.map(({ credit }) => credit && <p>{credit()}</p>)}
        <Button href={LICENCES_ROUTE}>{t('about.licences')}</Button>
      </Card>
    </Page>
  );
}

export function Screen(props: ScreenProps): VNode {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useLayoutEffect(() => void scrollTo(0, 0), [hash]);
  return hash === LICENCES_ROUTE ? <Licences /> : <About {...props} />;
}
