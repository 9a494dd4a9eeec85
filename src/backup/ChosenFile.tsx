import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { createActor } from 'xstate';
import type { GameCard } from '../match/card.ts';
import { Button } from '../ui/Button.tsx';
import { t as uiText } from '../ui/text.ts';
import { showOutcome } from './Outcome.tsx';
import { describeProblem } from './problem-text.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { restoreMachine } from './restore-machine.ts';
import { RestoreDialog } from './RestoreDialog.tsx';
import { t } from './restore-text.ts';

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** Reads a file, then shows what it would do or why it cannot be used. */
export function ChosenFile({ file, cards }: { file: File; cards: GameCard[] }): VNode | undefined {
  const [actor] = useState(() => createActor(restoreMachine, { input: { file, games: cards } }));
  const snapshot = useSelector(actor, (latest) => latest);
  const { problem, done, backup, preview } = snapshot.context;

  function cancel(): void {
    if (actor.getSnapshot().can({ type: 'CANCEL' })) actor.send({ type: 'CANCEL' });
  }

  useLayoutEffect(() => {
    actor.subscribe(({ context: { outcome } }) => outcome && showOutcome(outcome, cards));
    actor.start();
    // Cancelled rather than stopped: a first visit's restore takes this view away before it has quite finished.
    return cancel;
  }, []);

  if (problem) {
    return (
      <p role="alert" ref={bringIntoView}>
        {describeProblem(problem, cards)}
      </p>
    );
  }
  if (snapshot.status !== 'active') return undefined;
  if (!backup || !preview) {
    return (
      <>
        <ProgressBar label={t(backup ? 'comparing' : 'reading')} done={done} />
        <Button onClick={cancel}>{uiText('cancel')}</Button>
      </>
    );
  }
  return (
    <RestoreDialog
      backup={backup}
      preview={preview}
      cards={cards}
      snapshot={snapshot}
      send={actor.send}
      onClose={cancel}
    />
  );
}
