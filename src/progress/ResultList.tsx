import type { VNode } from 'preact';
import type { Result } from '../storage/schema.ts';
import { formatClock, formatDate, isolated } from '../i18n/format.ts';
import type { GameCard } from '../match/card.ts';
import { Picture } from '../ui/Picture.tsx';
import './record.css';
import { scoreLine, variantName } from './scoring.ts';
import { text } from './text.ts';

const names = new Intl.ListFormat('en');

interface ResultListProps {
  results: Result[];
  /** Whose side the results are told from. */
  profileId: string;
  cards: GameCard[];
  /** Says which game each result is from. */
  namesGames?: boolean;
}

export function ResultList({ results, profileId, cards, namesGames }: ResultListProps): VNode {
  return (
    <ol class="results">
      {results.map((result) => (
        <ResultRow
          key={result.id}
          result={result}
          profileId={profileId}
          namesGames={namesGames}
          card={cards.find(({ id }) => id === result.game)}
        />
      ))}
    </ol>
  );
}

interface ResultRowProps extends Omit<ResultListProps, 'results' | 'cards'> {
  result: Result;
  card?: GameCard;
}

function ResultRow({ result, profileId, card, namesGames }: ResultRowProps): VNode | null {
  const own = result.seats.find((seat) => seat.profileId === profileId);
  if (!own) return null;
  const others = result.seats.filter((seat) => seat !== own);
  const { forfeits, turns } = own.counts;
  const details = [
    formatDate(result.endedAt),
    isolated(variantName(result.game, result.variant, result.title)),
    own.outcome !== 'completed' && card?.endings[result.ending]?.name(),
    result.ending === 'retried' && text.retry,
    formatClock(result.playedMs),
    card?.hasDice ? text.rolls(own.rolls.length) : turns !== undefined && text.turns(turns),
    forfeits !== undefined && text.forfeits(forfeits),
  ];
  const company =
    others.length > 0 ? text.rivalOf(names.format(others.map(({ name }) => isolated(name)))) : text.solo;
  return (
    <li data-accent={card?.accent}>
      {namesGames && card && (
        <span class="result-game">
          <Picture src={card.picture} />
          {card.title()}
        </span>
      )}
      <p>
        <b>{text.outcomes[own.outcome]}</b> {own.outcome !== 'completed' && company}
      </p>
      <b class="result-score">{scoreLine(result, own)}</b>
      <small>{details.filter(Boolean).join(' · ')}</small>
    </li>
  );
}
