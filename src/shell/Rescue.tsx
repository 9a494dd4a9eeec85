import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { hasWaitingWrites } from '../storage/database.ts';
import { Button } from '../ui/Button.tsx';
import { homeIcon } from '../ui/icons.ts';
import { NeedsSignal } from './NeedsSignal.tsx';
import { route } from './routes.tsx';
import { t } from './text.ts';

/** A reload as well, since a browser remembers a module that failed to download, unless that would lose a game. */
function restartAtHome(clearError: () => void): void {
  history.replaceState(null, '', '#/');
  if (!hasWaitingWrites.get()) return location.reload();
  route.set('');
  clearError();
}

/** Shows a way home in place of a view that throws. */
export function Rescue({ children }: { children: ComponentChildren }): VNode {
  const [error, clearError] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return <>{children}</>;
  return (
    <main class="rescue">
      <div role="alert">
        <h1>{t('rescue.title')}</h1>
      </div>
      <p>{t('rescue.body')}</p>
      <NeedsSignal />
      <Button kind="primary" icon={homeIcon} onClick={() => restartAtHome(clearError)}>
        {t('rescue.home')}
      </Button>
    </main>
  );
}
