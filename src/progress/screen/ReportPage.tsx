import type { VNode } from 'preact';
import { sum } from '../../../machines/shared/list.ts';
import type { Outcome } from '../../../machines/shared/summary.ts';
import type { GameCard } from '../../match/card.ts';
import type { Totals } from '../../storage/schema.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { formatDate, formatNumber, formatTimes } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { countsIn } from '../dice/counts.ts';
import { verdictLine } from '../dice/fairness.ts';
import { QUICK_MS } from '../facts.ts';
import { givesStars, playsDecks, teachesFacts } from '../kinds.ts';
import { countGames, decksIn } from '../overview.ts';
import { t as recordText } from '../text.ts';
import { Bests } from './Bests.tsx';
import { DeckTable } from './DeckTable.tsx';
import { FactMap } from './FactMap.tsx';
import type { SectionProps } from './section.ts';
import { t } from './text.ts';
import { trickyLine } from './Hard.tsx';

// Every list on the sheet has a limit, so that it always fits one page.
const MOST_DECKS = 8;
const MOST_LEVELS = 4;

/** The one page that is printed. */
export function ReportPage({ player, cards, overview }: SectionProps): VNode {
  const showsFacts = cards.some(teachesFacts);
  const { faces } = countsIn([...overview.games.values()]);
  return (
    <article class={showsFacts ? 'card report holds-fact-map' : 'card report'}>
      <header>
        <Avatar avatar={player.avatar} />
        <div>
          <h2>{t('report.title', { name: isolated(player.name) })}</h2>
          <small>{t('report.dated', { date: formatDate(Date.now()) })}</small>
        </div>
      </header>
      <div class="stack">
        {showsFacts && (
          <>
            <h3>{t('facts.title')}</h3>
            <FactMap attempts={overview.attempts} />
            <p>{trickyLine(overview.attempts)}</p>
            <small>
              {t('report.rule', {
                seconds: QUICK_MS / 1000,
                times: formatTimes([3, 4]),
                turned: formatTimes([4, 3]),
              })}
            </small>
          </>
        )}
        {sum(faces) > 0 && (
          <>
            <h3>{t('dice.title')}</h3>
            <FaceTable faces={faces} />
            <p>{verdictLine(faces)}</p>
          </>
        )}
      </div>
      <div class="stack">
        <h3>{t('report.games')}</h3>
        <GameTable cards={cards} overview={overview} />
        {cards.filter(playsDecks).map((card) => (
          <LatestDecks card={card} totals={overview.games.get(card.id)} />
        ))}
        {cards.filter(givesStars).map((card) => (
          <Bests
            card={card}
            totals={overview.games.get(card.id)}
            title={t('report.bests', { game: card.title() })}
            limit={MOST_LEVELS}
          />
        ))}
      </div>
    </article>
  );
}

function LatestDecks({ card, totals }: { card: GameCard; totals: Totals | undefined }): VNode | null {
  const decks = decksIn(totals);
  if (decks.length === 0) return null;
  return (
    <>
      <h3>{t('decks.title', { game: card.title() })}</h3>
      <DeckTable decks={decks.slice(0, MOST_DECKS)} accent={card.accent} />
      {decks.length > MOST_DECKS && (
        <small>{t('report.moreDecks', { count: decks.length - MOST_DECKS })}</small>
      )}
    </>
  );
}

function GameTable({ cards, overview }: Pick<SectionProps, 'cards' | 'overview'>): VNode {
  return (
    <table class="figures">
      <thead>
        <tr>
          {[t('report.game'), t('report.played'), recordText('outcome.win')].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cards.map(({ id, title }) => {
          const count = (outcomes?: Outcome[]): number => countGames(overview, { games: [id], outcomes });
          return (
            <tr>
              <th scope="row">{title()}</th>
              <td>{formatNumber(count())}</td>
              <td>{count(['win', 'loss', 'draw']) > 0 && formatNumber(count(['win']))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function FaceTable({ faces }: { faces: number[] }): VNode {
  return (
    <table class="figures report-faces">
      <thead>
        <tr>
          <th scope="row">{recordText('face')}</th>
          {faces.map((_, index) => (
            <th scope="col">{formatNumber(index + 1)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{recordText('rolled')}</th>
          {faces.map((count) => (
            <td>{formatNumber(count)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
