import type { VNode } from 'preact';
import { deckName } from '../../i18n/deck-name.ts';
import { formatList, formatTimes } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { Card } from '../../ui/Page.tsx';
import type { Attempts } from '../attempts.ts';
import { trickyFacts } from '../facts.ts';
import { playsDecks, teachesFacts } from '../kinds.ts';
import { decksIn } from '../overview.ts';
import { GameLinks } from './GameLinks.tsx';
import type { SectionProps } from './section.ts';
import { t } from './text.ts';

const MOST_FACTS = 5;
const MOST_DECKS = 3;
/** A deck is hard while less than this share of its answers are right. */
const COMFORTABLE = 0.7;

export function trickyLine(attempts: Attempts): string {
  const tricky = trickyFacts(attempts).slice(0, MOST_FACTS);
  return tricky.length > 0 ? t('facts.tricky', { facts: formatList(tricky.map(formatTimes), 'unit') }) : '';
}

/** The facts missed lately and the weakest decks, with the way to practise them. */
export function Hard({ cards, overview }: SectionProps): VNode | null {
  if (!cards.some((card) => teachesFacts(card) || playsDecks(card))) return null;
  const decks = cards
    .filter(playsDecks)
    .flatMap(({ id }) => decksIn(overview.games.get(id)))
    .filter(({ right, asked }) => right / asked < COMFORTABLE)
    .sort((a, b) => a.right / a.asked - b.right / b.asked)
    .slice(0, MOST_DECKS);
  const lines = [
    cards.some(teachesFacts) && trickyLine(overview.attempts),
    ...decks.map(({ id, title, right, asked }) =>
      t('hard.deck', { deck: isolated(deckName(id, title || id)), right, asked }),
    ),
  ].filter(Boolean);
  return (
    <Card title={t('hard.title')} class="progress-question">
      <div class="progress-hard">
        <div>{lines.length > 0 ? lines.map((line) => <p>{line}</p>) : <p>{t('hard.nothing')}</p>}</div>
        {lines.length > 0 && <GameLinks cards={cards.filter(({ isRevision }) => isRevision)} />}
      </div>
    </Card>
  );
}
