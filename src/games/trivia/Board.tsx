import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { at } from '../../../machines/shared/list.ts';
import { picturesOf } from '../../../machines/shared/pictures.ts';
import type { triviaMachine } from '../../../machines/trivia/machine.ts';
import {
  chosenOption,
  currentQuestion,
  isDecided,
  missesOf,
  retryOptions,
  turnOf,
  wasRight,
  type TriviaOptions,
  type TriviaState,
} from '../../../machines/trivia/rules.ts';
import { requestedDeck } from '../../decks/requested-deck.ts';
import { useObservable } from '../../lib/useObservable.ts';
import type { BoardProps } from '../../match/game.ts';
import { Hand, NEXT_STEP } from '../../match/Hand.tsx';
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { QuestionCard } from '../../match/QuestionCard.tsx';
import { ReadAloudButton, SayAgain } from '../../match/ReadAloudButtons.tsx';
import { readsAloud } from '../../match/reads-aloud.ts';
import { Robo, type Mood } from '../../match/Robo.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { bulbIcon } from '../../ui/game-icons.ts';
import { nextIcon } from '../../ui/icons.ts';
import { screenIsCovered } from '../../ui/input/double-taps.ts';
import { lazy, optional } from '../../ui/lazy.tsx';
import { Ending } from './Ending.tsx';
import { profileIn } from './levels.ts';
import { isAtWrongLevel, planAnotherRound } from './plan.ts';
import { promptFor } from './prompt.ts';
import { RoundScore, SEAT_ACCENTS } from './RoundScore.tsx';
import { useLinkedFile } from './scores/useLinkedFile.ts';
import { soundOf } from './sounds.ts';
import { t } from './text.ts';

const OtherDeck = lazy(async () => (await import('./later/OtherDeck.tsx')).OtherDeck);
const ScoreFiles = optional(async () => (await import('./scores/ScoreFiles.tsx')).ScoreFiles);
const Voice = optional(async () => (await import('../../ui/voice/speech.ts')).Voice);

/** Robo asks the questions, and is never unkind about a miss. */
function hostsMood(state: TriviaState): Mood {
  if (chosenOption(state) === null) return 'calm';
  return wasRight(state) ? 'delighted' : 'thinking';
}

export function Board(props: BoardProps<TriviaOptions, typeof triviaMachine>): VNode {
  const { actor, player, isFirstTime, restart, showSetup } = props;
  const snapshot = useSelector(actor, (current) => current);
  const state = snapshot.context;
  const { round, seats } = state;
  const isOver = snapshot.matches('finished');
  const isCovered = useObservable(screenIsCovered);
  const requested = useObservable(requestedDeck);
  const otherDeck = requested?.id !== round.deckId && requested;
  useSounds(actor, soundOf);
  useLinkedFile(isOver);

  const playAgain = (): void => restart(() => planAnotherRound(state));
  useLayoutEffect(() => {
    if (!otherDeck && !isDecided(state) && isAtWrongLevel(state)) playAgain();
  }, [otherDeck]);
  useLayoutEffect(() => () => void (requestedDeck.get()?.startsAtOnce || requestedDeck.set(null)), []);

  const { line, detail, spoken } = promptFor(state);
  const { seat } = turnOf(state);
  const question = isOver ? undefined : currentQuestion(state);
  const chosen = chosenOption(state);
  const host = question && <Robo mood={hostsMood(state)} />;
  // Each child's questions are read aloud or not as that child has it. The app gives a voice only to the player.
  const listener = (question && profileIn(at(seats, seat))) ?? player;
  const needsVoice = !readsAloud(player) && seats.map(profileIn).some((one) => one && readsAloud(one));

  function beside(): VNode | false | undefined {
    if (!question) return <ScoreFiles offer="save" />;
    if (seats.length === 1 || chosen !== null) return picturesOf(question).length > 0 && host;
    return (
      <span key={state.position} class="trivia-turn" data-accent={SEAT_ACCENTS[seat]}>
        <Avatar avatar={at(seats, seat).avatar} />
      </span>
    );
  }

  return (
    <Table
      holdsWords
      score={
        <>
          <RoundScore state={state} />
          <ReadAloudButton player={listener} language={round.language} />
        </>
      }
      beside={beside()}
      prompt={
        <>
          <span class={isOver ? 'unseen' : 'trivia-line'}>{line}</span>
          <span class="unseen">
            {detail.map((part) =>
              typeof part === 'string' ? ` ${part}` : <span lang={part.language}> {part.text}</span>,
            )}
          </span>
        </>
      }
      spoken={isOver || readsAloud(listener) ? spoken : []}
      hand={
        isFirstTime &&
        state.position === 0 && <Hand at={[chosen === null ? '.question-option' : NEXT_STEP]} />
      }
      actions={
        <>
          {!isOver && <SayAgain player={listener} language={round.language} />}
          {isOver && missesOf(state).length > 0 && (
            <Button
              kind="side"
              icon={bulbIcon}
              disabled={isCovered}
              onClick={() => restart(retryOptions(state))}
            >
              {t('end.retry')}
            </Button>
          )}
          <NextStep
            {...(isOver
              ? playAgainStep(playAgain)
              : {
                  label: t('next'),
                  icon: nextIcon,
                  disabled: !snapshot.can({ type: 'NEXT' }),
                  onClick: () => actor.send({ type: 'NEXT' }),
                })}
          />
        </>
      }
    >
      {question ? (
        <QuestionCard
          question={question}
          language={round.language}
          accent={SEAT_ACCENTS[seat]}
          host={host}
          chosen={chosen}
          onChoose={(option) => actor.send({ type: 'CHOOSE', option })}
        />
      ) : (
        <Ending state={state} />
      )}
      {needsVoice && <Voice />}
      {otherDeck && (
        <OtherDeck
          current={round.category}
          wanted={otherDeck.category}
          isDecided={isDecided(state)}
          onGoOn={() => requestedDeck.set(null)}
          onStart={() => {
            requestedDeck.set({ ...otherDeck, startsAtOnce: true });
            showSetup();
          }}
        />
      )}
    </Table>
  );
}
