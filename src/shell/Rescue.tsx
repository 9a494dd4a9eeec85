import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { homeIcon } from '../ui/icons.ts';
import { NeedsSignal } from './NeedsSignal.tsx';
import { t } from './text.ts';

/** A reload as well, since a browser remembers a module that failed to download. */
function restartAtHome(): void {
  history.replaceState(null, '', '#/');
  location.reload();
}

/** Shows a way home in place of a view that throws. */
export function Rescue({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <>{children}</>;
  return (
    <main class="rescue">
      <div role="alert">
        <h1>{t('rescue.title')}</h1>
      </div>
      <p>{t('rescue.body')}</p>
      <NeedsSignal />
      <Button kind="primary" icon={homeIcon} onClick={restartAtHome}>
        {t('rescue.home')}
      </Button>
    </main>
  );
}
