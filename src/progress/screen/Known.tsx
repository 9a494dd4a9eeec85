import type { VNode } from 'preact';
import { formatPercent } from '../../i18n/format.ts';
import type { GameCard } from '../../match/card.ts';
import type { Totals } from '../../storage/schema.ts';
import { Card } from '../../ui/Page.tsx';
import type { Attempts } from '../attempts.ts';
import { factsUpTo, knownFacts, mapSize, statusOf } from '../facts.ts';
import { givesStars, playsDecks, teachesFacts } from '../kinds.ts';
import { accuracyIn, decksIn, variantsIn } from '../overview.ts';
import { DeckTable } from './DeckTable.tsx';
import { Fold } from './Fold.tsx';
import pictures from './progress.pictures.json';
import type { SectionProps } from './section.ts';
import { Stars } from './Stars.tsx';
import { t } from './text.ts';
import { TimesTables } from './TimesTables.tsx';

/** The map can stand open here, and leave the other two questions in view. */
const ROOM_FOR_MAP = '(min-width: 700px) and (min-height: 1000px)';

function factsGist(attempts: Attempts): string {
  const facts = factsUpTo(mapSize(attempts));
  if (facts.every((fact) => statusOf(attempts, fact) === 'new')) return t('known.noFacts');
  return t('known.facts', { known: knownFacts(attempts).length, count: facts.length });
}

function decksFold(card: GameCard, totals: Totals | undefined): VNode | undefined {
  const decks = decksIn(totals);
  const share = accuracyIn(decks);
  if (share === undefined) return undefined;
  const gist = t('known.answers', { share: formatPercent(share) });
  return (
    <Fold key={`decks/${card.id}`} picture={card.picture} title={card.title()} gist={gist}>
      <DeckTable decks={decks} accent={card.accent} />
    </Fold>
  );
}

/** Its gist is the best at the hardest level that has been finished alone. */
function starsFold(card: GameCard, totals: Totals | undefined, profileId: string): VNode | undefined {
  const bestAt = new Map(variantsIn(totals).map(({ id, best }) => [id, best]));
  const level = card.levels?.all.filter(({ id }) => typeof bestAt.get(id) === 'number').at(-1);
  if (!level) return undefined;
  const gist = t('known.stars', { level: level.name(), stars: bestAt.get(level.id) ?? 0 });
  return (
    <Fold key={`stars/${card.id}`} picture={card.picture} title={card.title()} gist={gist}>
      <Stars card={card} profileId={profileId} totals={totals} />
    </Fold>
  );
}

/** A line each for the times tables, quizzes and stars, which opens on the whole of it. */
export function Known({ player, cards, overview: { games, attempts } }: SectionProps): VNode | null {
  const folds = [
    cards.some(teachesFacts) && (
      <Fold
        key="facts"
        picture={pictures.facts}
        title={t('facts.title')}
        gist={factsGist(attempts)}
        startsOpen={matchMedia(ROOM_FOR_MAP).matches}
      >
        <TimesTables attempts={attempts} />
      </Fold>
    ),
    ...cards.filter(playsDecks).map((card) => decksFold(card, games.get(card.id))),
    ...cards.filter(givesStars).map((card) => starsFold(card, games.get(card.id), player.id)),
  ].filter(Boolean);
  if (folds.length === 0) return null;
  return (
    <Card title={t('known.title')} class="progress-question holds-fact-map">
      {folds}
    </Card>
  );
}
