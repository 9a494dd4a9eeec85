import type { VNode } from 'preact';
import { cardInPlay, wasRight } from '../../../machines/practice/cards.ts';
import { msLeft } from '../../../machines/practice/clock.ts';
import type { FactCard, PracticeState } from '../../../machines/practice/state.ts';
import { formatNumber, formatProduct, sentences } from '../../i18n/format.ts';
import { Hand, NEXT_STEP } from '../../match/Hand.tsx';
import { NextStep, playAgainStep } from '../../match/NextStep.tsx';
import { Table } from '../../match/Table.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { bulbIcon } from '../../ui/game-icons.ts';
import { checkIcon } from '../../ui/icons.ts';
import { NumberPad } from '../../ui/NumberPad.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { t as clockText } from './clock-text.ts';
import './clock.css';
import { ClockEnding, endingTitle, scoreLine, type Bests } from './ClockEnding.tsx';
import { Garden } from './Garden.tsx';
import { Gardener } from './Gardener.tsx';
import type { PlayProps } from './play-props.ts';
import { Pots } from './Pots.tsx';
import pictures from './practice.pictures.json';
import { questionFor } from './prompt.ts';
import { t } from './text.ts';

function promptFor(state: PracticeState, card: FactCard): string {
  const { step, asked, cards, last } = state;
  if (step === 'ask') {
    return sentences(
      clockText('prompt.number', { number: asked + 1, count: cards.length }),
      questionFor(card),
    );
  }
  const sum = formatProduct(card.factors);
  if (wasRight(state)) return t('prompt.rightFact', { sum });
  const given = last?.given ?? null;
  return given === null ? clockText('prompt.late', { sum }) : clockText('prompt.missed', { given, sum });
}

/** Between questions it shows the time that the next one will have. */
function Countdown({ state, limit }: { state: PracticeState; limit: number }): VNode {
  const seconds = state.step === 'ask' ? Math.ceil(msLeft(state) / 1000) : limit;
  return (
    <span class="practice-countdown" role="timer" aria-label={clockText('secondsLeft', { seconds })}>
      <Picture src={pictures.clock} />
      <b>{formatNumber(seconds)}</b>
    </span>
  );
}

/** The fact with its answer, in the place where it was asked. */
function Verdict({ card, isRight }: { card: FactCard; isRight: boolean }): VNode {
  return (
    <span class="practice-verdict" data-accent={isRight ? 'green' : 'gold'}>
      <Icon path={isRight ? checkIcon : bulbIcon} />
      {formatProduct(card.factors)}
    </span>
  );
}

interface ClockBoardProps extends PlayProps {
  before: Bests;
}

export function ClockBoard(props: ClockBoardProps): VNode {
  const { snapshot, send, problem, timesRight, isFirstTime, before, playAgain } = props;
  const state = snapshot.context;
  const card = cardInPlay(state) as FactCard;
  const limit = state.clock?.seconds;
  const isOver = snapshot.hasTag('over');
  const typedAnswer = { type: 'ANSWER', given: parseInt(state.typed) } as const;
  const check = (): void => send(typedAnswer);
  const nextStep = isOver
    ? playAgainStep(playAgain)
    : { label: t('check'), icon: checkIcon, disabled: !snapshot.can(typedAnswer), onClick: check };

  return (
    <Table
      score={
        <>
          <Gardener state={state} />
          {limit && !isOver && <Countdown state={state} limit={limit} />}
        </>
      }
      prompt={
        isOver ? (
          <>
            <span class="unseen">{endingTitle(state, before)} </span>
            {scoreLine(state, before)}
          </>
        ) : (
          promptFor(state, card)
        )
      }
      error={problem}
      hand={isFirstTime && state.asked === 0 && <Hand at={[state.typed ? NEXT_STEP : '.number-pad input']} />}
      holdsWords={isOver}
      actions={<NextStep {...nextStep} />}
    >
      {isOver ? (
        <div class="practice-end">
          <Garden timesRight={timesRight} butterflies={state.solved.length} />
          <ClockEnding state={state} before={before} />
        </div>
      ) : (
        <div class="practice-panel">
          <Pots state={state} timesRight={timesRight} />
          <NumberPad
            factors={card.factors}
            label={t('field.product')}
            value={state.typed}
            onChange={(digits) => send({ type: 'TYPE', digits })}
            onCheck={check}
            verdict={snapshot.matches('breathing') && <Verdict card={card} isRight={wasRight(state)} />}
          />
        </div>
      )}
    </Table>
  );
}
