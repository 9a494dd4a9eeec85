import { useSelector } from '@xstate/react';
import type { VNode } from 'preact';
import type { triviaMachine } from '../../../machines/trivia/machine.ts';
import {
  allQuestions,
  chosenOption,
  currentQuestion,
  missesOf,
  retryOptions,
  type TriviaOptions,
} from '../../../machines/trivia/rules.ts';
import type { BoardProps } from '../../match/game.ts';
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { QuestionCard } from '../../match/QuestionCard.tsx';
import { Table } from '../../match/Table.tsx';
import { useSounds } from '../../match/useSounds.ts';
import { Button } from '../../ui/Button.tsx';
import { bulbIcon, nextIcon } from '../../ui/icons.ts';
import { DeckPicture } from './DeckPicture.tsx';
import { Ending } from './Ending.tsx';
import { Progress } from './Progress.tsx';
import { promptFor, speechFor } from './prompt.ts';
import { ReadAloud } from './ReadAloud.tsx';
import { useLinkedFile } from './scores/link.ts';
import { soundOf } from './sounds.ts';
import { text } from './text.ts';
import { useDeckLoader } from './useDeckLoader.ts';

export function Board({ actor, player, restart }: BoardProps<TriviaOptions, typeof triviaMachine>): VNode {
  const snapshot = useSelector(actor, (current) => current);
  const state = snapshot.context;
  const isOver = snapshot.matches('finished');
  const withDeck = useDeckLoader();
  useSounds(actor, soundOf);
  useLinkedFile(isOver);

  const { round } = state;
  const playAgain = (): void =>
    withDeck(round.deckId, (deck) =>
      restart(
        deck
          ? { ...round, category: deck.category, isRetry: false, pool: deck.questions }
          : { ...round, pool: allQuestions(state) },
      ),
    );
  const { line, detail } = promptFor(state);

  return (
    <Table
      score={
        <>
          <Progress state={state} />
          <ReadAloud player={player} sentences={speechFor(state)} />
        </>
      }
      prompt={
        <>
          <span class="trivia-line">{line}</span> <span class="unseen">{detail}</span>
        </>
      }
      actions={
        <>
          {isOver && missesOf(state).length > 0 && (
            <Button kind="side" icon={bulbIcon} onClick={() => restart(retryOptions(state))}>
              {text.end.retry}
            </Button>
          )}
          <NextStep
            {...(isOver
              ? playAgainStep(playAgain)
              : {
                  label: text.next,
                  icon: nextIcon,
                  disabled: !snapshot.can({ type: 'NEXT' }),
                  onClick: () => actor.send({ type: 'NEXT' }),
                })}
          />
        </>
      }
    >
      {isOver ? (
        <Ending state={state} />
      ) : (
        <QuestionCard
          question={currentQuestion(state)}
          picture={<DeckPicture deckId={round.deckId} />}
          chosen={chosenOption(state)}
          onChoose={(option) => actor.send({ type: 'CHOOSE', option })}
        />
      )}
    </Table>
  );
}
