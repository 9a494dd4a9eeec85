import type { VNode } from 'preact';
import { useObservable } from '../lib/useObservable.ts';
import { Icon } from '../ui/Icon.tsx';
import { checkIcon } from '../ui/icons.ts';
import { InstallButton } from './InstallButton.tsx';
import { offlineReady } from './offline.ts';
import { project } from './project.ts';
import { t } from './text.ts';

/** What the foot of home says about the app itself. */
export function SmallPrint(): VNode {
  const isOfflineReady = useObservable(offlineReady);
  return (
    <>
      <a href="#/about">{t('about')}</a>
      {project.sourceUrl && (
        <a href={project.sourceUrl} rel="noreferrer">
          {t('source')}
        </a>
      )}
      {isOfflineReady && (
        <span>
          <Icon path={checkIcon} />
          {t('offlineReady')}
        </span>
      )}
      <InstallButton />
    </>
  );
}
