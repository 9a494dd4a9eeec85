import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../i18n/format.ts';
import { useObservable } from '../../../lib/observable.ts';
import { useStored } from '../../../storage/useStored.ts';
import { Button } from '../../../ui/Button.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { downloadIcon } from '../../../ui/icons.ts';
import { Toaster } from '../../../ui/Toast.tsx';
import { t } from '../text.ts';
import { canLink, linkTrouble, readLink } from './link.ts';
import { loadFileActions, type FileActions } from './load-actions.ts';

const linkIcon = 'M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1';

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

/** Save scores, and any trouble with a linked file. `all` adds loading and linking. */
export function ScoreFiles({ offer }: { offer: 'save' | 'all' }): VNode {
  const linked = useStored(['device'], readLink, []);
  const trouble = useObservable(linkTrouble);
  const [problem, setProblem] = useState<string>();
  const offersAll = offer === 'all';

  /** An action resolves to whatever went wrong. */
  const run = (action: (actions: FileActions) => Promise<string | undefined>): void => {
    setProblem(undefined);
    void loadFileActions()
      .then(action, () => t('scores.unavailable'))
      .then(setProblem);
  };

  return (
    <div class="trivia-files">
      <Button icon={downloadIcon} onClick={() => run((actions) => actions.saveScores())}>
        {t('scores.save')}
      </Button>
      {offersAll && (
        <FileButton
          label={t('scores.load')}
          onFiles={([file]) => file && run((actions) => actions.loadScores(file))}
        />
      )}
      <Toaster lasting />
      {problem && (
        <p ref={reveal} role="alert">
          {problem}
        </p>
      )}
      {offersAll && canLink() && (
        <div>
          <small>{linked ? t('scores.linked', { file: isolated(linked.name) }) : t('scores.linkHint')}</small>
          <Button
            icon={linkIcon}
            onClick={() => run((actions) => (linked ? actions.unlink() : actions.link()))}
          >
            {linked ? t('scores.unlink') : t('scores.link')}
          </Button>
        </div>
      )}
      {linked && trouble && (
        <div>
          <small role={trouble.needsPermission ? undefined : 'alert'}>{trouble.message}</small>
          {trouble.needsPermission && (
            <Button onClick={() => run((actions) => actions.allowLink(linked))}>{t('scores.allow')}</Button>
          )}
        </div>
      )}
    </div>
  );
}
