import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useObservable } from '../../../lib/useObservable.ts';
import { Button } from '../../../ui/Button.tsx';
import { downloadIcon } from '../../../ui/icons.ts';
import { Toaster } from '../../../ui/Toast.tsx';
import { t } from '../text.ts';
import { AllowLink, LoadAndLink } from './FileControls.tsx';
import { linkTrouble } from './link.ts';
import { loadFileActions, type RunAction } from './load-actions.ts';
import './score-files.css';

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

/** Save scores, and any trouble with a linked file. `all` adds loading and linking. */
export function ScoreFiles({ offer }: { offer: 'save' | 'all' }): VNode {
  const trouble = useObservable(linkTrouble);
  const [problem, setProblem] = useState<string>();

  const run: RunAction = (action) => {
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
      {offer === 'all' && <LoadAndLink run={run} />}
      <Toaster lasting />
      {problem && (
        <p ref={reveal} role="alert">
          {problem}
        </p>
      )}
      {trouble && (
        <div>
          <small role={trouble.needsPermission ? undefined : 'alert'}>{trouble.message}</small>
          {trouble.needsPermission && <AllowLink run={run} />}
        </div>
      )}
    </div>
  );
}
