import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../machines/shared/seats.ts';
import { rollCount, type Outcome } from '../../machines/shared/summary.ts';
import { formatClock, formatDate, formatList } from '../i18n/format.ts';
import { isolated, isolatedWhole } from '../i18n/isolate.ts';
import type { GameCard } from '../match/card.ts';
import type { Result } from '../storage/schema.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Picture } from '../ui/Picture.tsx';
import './record.css';
import { endingOf, scoreLine, secondsPlayed, sidesOf, variantName } from './scoring.ts';
import { t } from './text.ts';

interface ResultListProps {
  results: Result[];
  /** Whose side the results are told from. */
  profileId: string;
  cards: GameCard[];
  /** Says which game each result is from. */
  namesGames?: boolean;
}

export function ResultList({ results, profileId, cards, namesGames }: ResultListProps): VNode {
  const [opened, setOpened] = useState<Result>();
  const recap = cards.find(({ id }) => id === opened?.game)?.recap;
  return (
    <>
      <ol class="results">
        {results.map((result) => {
          const card = cards.find(({ id }) => id === result.game);
          return (
            card && (
              <ResultRow
                key={result.id}
                result={result}
                profileId={profileId}
                namesGames={namesGames}
                card={card}
                onOpen={() => setOpened(result)}
              />
            )
          );
        })}
      </ol>
      {opened && recap && (
        <Dialog class="recap" title={recap.name()} onClose={() => setOpened(undefined)}>
          <recap.View result={opened} />
        </Dialog>
      )}
    </>
  );
}

interface ResultRowProps extends Omit<ResultListProps, 'results' | 'cards'> {
  result: Result;
  card: GameCard;
  onOpen: () => void;
}

function ResultRow({ result, profileId, card, namesGames, onOpen }: ResultRowProps): VNode | null {
  const sides = sidesOf(result, profileId);
  if (!sides) return null;
  const { own, others } = sides;
  const { forfeits, turns } = own.counts;
  const ending = endingOf(card, result);
  const details = [
    formatDate(result.endedAt),
    (result.title ? isolated : isolatedWhole)(variantName(card, result.variant, result.title)),
    own.outcome !== 'completed' && !ending?.isApart && ending?.name(),
    ending?.note?.(),
    formatClock(1000 * secondsPlayed(result)),
    card.hasDice
      ? t('result.rolls', { count: rollCount(own) })
      : turns !== undefined && t('result.turns', { count: turns }),
    forfeits !== undefined && t('result.forfeits', { count: forfeits }),
  ];
  return (
    <li data-accent={card.accent}>
      {namesGames && (
        <span class="result-game">
          <Picture src={card.picture} />
          {card.title()}
        </span>
      )}
      <Headline outcome={own.outcome} others={others} />
      <b class="result-score">{scoreLine(card, result.variant, sides)}</b>
      <small>{details.filter(Boolean).join(' · ')}</small>
      {card.recap && <Button onClick={onOpen}>{card.recap.name()}</Button>}
    </li>
  );
}

function headlineFor(outcome: Outcome, others: Seat[]): string {
  if (outcome === 'completed') return t('outcome.completed');
  if (others.length === 0) return t('result.alone', { outcome });
  return t('result.against', { outcome, names: formatList(others.map(({ name }) => isolated(name))) });
}

/** "Won against Bo", with the outcome's own word in bold wherever the language puts it. */
function Headline({ outcome, others }: { outcome: Outcome; others: Seat[] }): VNode {
  const line = headlineFor(outcome, others);
  const word = t(`outcome.${outcome}`);
  const start = line.indexOf(word);
  if (start < 0) return <p>{line}</p>;
  return (
    <p>
      {line.slice(0, start)}
      <b>{word}</b>
      {line.slice(start + word.length)}
    </p>
  );
}
