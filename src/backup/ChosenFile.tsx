import type { VNode } from 'preact';
import type { GameCard } from '../match/card.ts';
import { Button } from '../ui/Button.tsx';
import { t as uiText } from '../ui/text.ts';
import { showOutcome } from './Outcome.tsx';
import { describeProblem } from './problem-text.ts';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import { RestoreDialog } from './RestoreDialog.tsx';
import { t } from './restore-text.ts';
import { useRestore } from './useRestore.ts';

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** Reads a file, then shows what it would do or why it cannot be used. */
export function ChosenFile({ file, cards }: { file: File; cards: GameCard[] }): VNode | undefined {
  const restore = useRestore({ source: file, games: cards }, (outcome) => showOutcome(outcome, cards));
  const { snapshot, cancel } = restore;
  const { problem, done, backup, preview } = snapshot.context;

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
  return <RestoreDialog backup={backup} preview={preview} cards={cards} restore={restore} />;
}
