import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import type { MatchState } from '../../../machines/shared/game.ts';
import type { Summary } from '../../../machines/shared/summary.ts';
import { Button } from '../../ui/Button.tsx';
import { newGameIcon } from '../../ui/game-icons.ts';
import { nextIcon, playIcon } from '../../ui/icons.ts';
import type { RunningMatch, Sitting } from '../runner.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { announceWinner } from '../seating.ts';
import { t } from './text.ts';

interface NewGameQuestionProps {
  sitting: Sitting;
  match: RunningMatch;
  onConfirm: () => void;
  onShowEnding: () => void;
  /** Given where the match is stored under another player, so that a new one needs no room made for it. */
  onKeepForLater?: () => void;
  onClose: () => void;
}

/** Asks before a match is left for a new one, and says how it will be recorded. */
export function NewGameQuestion(props: NewGameQuestionProps): VNode {
  const { sitting, match, onConfirm, onShowEnding, onKeepForLater, onClose } = props;
  // The clock may run out in the instant that the dialog stops it.
  const state: MatchState = useSelector(match.actor, ({ context }) => context);
  const isDecided = match.isDecided();
  return (
    <>
      {isDecided ? (
        <>
          <Outcome sitting={sitting} state={state} />
          <Button kind="primary" icon={nextIcon} onClick={onShowEnding}>
            {t('decided.show')}
          </Button>
        </>
      ) : (
        <>
          <p>{t('abandon.body')}</p>
          <Button kind="primary" icon={playIcon} onClick={onClose}>
            {t('abandon.keep')}
          </Button>
        </>
      )}
      <Button icon={newGameIcon} onClick={onConfirm}>
        {t('abandon.confirm')}
      </Button>
      {!isDecided && onKeepForLater && <Button onClick={onKeepForLater}>{t('abandon.later')}</Button>}
    </>
  );
}

function Outcome({ sitting: { card, logic }, state }: { sitting: Sitting; state: MatchState }): VNode {
  const summary: Summary = logic.summarise(state);
  // The final scores would answer a question that is still on screen.
  const isSecret = logic
    .standing?.(state)
    .seats.some(({ score }, seat) => score !== summary.seats[seat]?.score);
  const outcomes = summary.seats.map(({ outcome }) => outcome);
  const winner = outcomes.includes('win') ? outcomes.indexOf('win') : null;
  return (
    <>
      <p>{t('decided.body', { outcome: outcomes.length === 1 ? String(outcomes[0]) : 'other' })}</p>
      {outcomes.length > 1 && !outcomes.includes('completed') && <b>{announceWinner(state.seats, winner)}</b>}
      {!isSecret && <ScoreSheet card={card} seats={state.seats} summary={summary} />}
    </>
  );
}
