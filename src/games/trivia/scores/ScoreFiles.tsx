import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useObservable } from '../../../lib/observable.ts';
import { useStored } from '../../../storage/useStored.ts';
import { Button } from '../../../ui/Button.tsx';
import { FileButton } from '../../../ui/FileButton.tsx';
import { downloadIcon } from '../../../ui/icons.ts';
import { text } from '../text.ts';
import { canLink, linkTrouble, loadFileActions, readLink, type FileActions } from './link.ts';

const linkIcon = 'M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1';

const words = text.scores;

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
      .then(action, () => words.unavailable)
      .then(setProblem);
  };

  return (
    <div class="trivia-files">
      <Button icon={downloadIcon} onClick={() => run((actions) => actions.saveScores())}>
        {words.save}
      </Button>
      {offersAll && (
        <FileButton
          label={words.load}
          onFiles={([file]) => file && run((actions) => actions.loadScores(file))}
        />
      )}
      {problem && (
        <p ref={reveal} role="alert">
          {problem}
        </p>
      )}
      {offersAll && canLink() && (
        <div>
          <small>{linked ? words.linked(linked.name) : words.linkHint}</small>
          <Button
            icon={linkIcon}
            onClick={() => run((actions) => (linked ? actions.unlink() : actions.link()))}
          >
            {linked ? words.unlink : words.link}
          </Button>
        </div>
      )}
      {linked && trouble && (
        <div>
          <small role={trouble.needsPermission ? undefined : 'alert'}>{trouble.message}</small>
          {trouble.needsPermission && (
            <Button onClick={() => run((actions) => actions.allowLink(linked))}>{words.allow}</Button>
          )}
        </div>
      )}
    </div>
  );
}
