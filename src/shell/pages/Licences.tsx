import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { againIcon, backIcon } from '../../ui/icons.ts';
import { Card, Page } from '../../ui/Page.tsx';
import { t } from './text.ts';

/** A heading, and then paragraphs. */
type Notice = string[];

async function loadNotices(): Promise<Notice[]> {
  const response = await fetch('licences.txt');
  if (!response.ok) throw new Error(`licences.txt: ${response.status}`);
  // The file rules a line of equals signs between notices. Its lines of dashes are too long for a phone.
  return (await response.text()).split(/^=+$/m).map((notice) =>
    notice
      .replace(/^-+$/gm, '')
      .trim()
      .split(/\n\s*\n/),
  );
}

/** Shows licences.txt inside the app: an installed app that opened the file itself would have no way back. */
export function Licences(): VNode {
  const [notices, setNotices] = useState<Notice[] | 'failed'>([]);
  const load = (): void => void loadNotices().then(setNotices, () => setNotices('failed'));
  useLayoutEffect(load, []);

  const back = (
    <Button icon={backIcon} href="#/about">
      {t('licences.back')}
    </Button>
  );
  return (
    <Page title={t('licences.title')}>
      {back}
      {notices === 'failed' ? (
        <>
          <p role="alert">{t('licences.failed')}</p>
          <Button icon={againIcon} onClick={load}>
            {t('licences.retry')}
          </Button>
        </>
      ) : (
        notices.length > 0 && (
          <>
            <div class="stack" lang="en" dir="ltr">
              {notices.map(([title = '', ...paragraphs]) => (
                <Card title={title}>
                  {paragraphs.map((paragraph) => (
                    <p>{paragraph}</p>
                  ))}
                </Card>
              ))}
            </div>
            {back}
          </>
        )
      )}
    </Page>
  );
}
