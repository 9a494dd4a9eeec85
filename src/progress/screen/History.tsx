import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OUTCOMES } from '../../../machines/shared/summary.ts';
import { ALL_GAMES } from '../../storage/results.ts';
import type { Result } from '../../storage/schema.ts';
import { useStored } from '../../storage/useStored.ts';
import { Pager } from '../../ui/Pager.tsx';
import { readResults } from '../history.ts';
import { Leaderboard } from '../Leaderboard.tsx';
import { countGames } from '../overview.ts';
import { ResultList } from '../ResultList.tsx';
import { readStandings } from '../standings.ts';
import { t as recordText } from '../text.ts';
import { Bests } from './Bests.tsx';
import { chosenAmong, GameChips } from './GameChips.tsx';
import type { SectionProps } from './section.ts';
import { t } from './text.ts';

const PAGE_SIZE = 10;

/** Every result, newest first. Choosing one game adds its bests and leaderboard. */
export function History({ player, cards, overview }: SectionProps): VNode {
  // `trail` holds the last result of each page before this one.
  const [place, setPlace] = useState<{ game: string; trail: Result[] }>({ game: ALL_GAMES, trail: [] });
  const games = chosenAmong(cards, place.game).map(({ id }) => id);
  const page = useStored(
    ['totals', 'profiles'],
    async (tables) => ({
      ...place,
      standings: place.game === ALL_GAMES ? [] : await readStandings(tables, player, place.game),
      ...(await readResults(tables, player.id, games, PAGE_SIZE, place.trail.at(-1))),
    }),
    [place, cards],
  );
  const card = cards.find(({ id }) => id === page?.game);
  const total = countGames(overview, { games, outcomes: OUTCOMES });

  return (
    <div class="stack progress-history">
      <GameChips cards={cards} value={place.game} onChange={(game) => setPlace({ game, trail: [] })} />
      {card && (
        <div key={card.id} class="stack" data-accent={card.accent}>
          <h3>{card.title()}</h3>
          <Bests card={card} totals={overview.games.get(card.id)} />
          <Leaderboard card={card} standings={page?.standings ?? []} />
        </div>
      )}
      {page && total > PAGE_SIZE && (
        <Pager
          previous={{
            label: t('history.newer'),
            disabled: page.trail.length === 0,
            onClick: () => setPlace({ game: page.game, trail: page.trail.slice(0, -1) }),
          }}
          next={{
            label: t('history.older'),
            disabled: !page.hasMore,
            onClick: () => setPlace({ game: page.game, trail: [...page.trail, ...page.results.slice(-1)] }),
          }}
        >
          <p aria-live="polite">
            {t('history.page', { page: page.trail.length + 1, pages: Math.ceil(total / PAGE_SIZE) })}
          </p>
        </Pager>
      )}
      {total === 0 && <p class="quiet">{recordText('nothingYet')}</p>}
      {page && <ResultList results={page.results} profileId={player.id} cards={cards} namesGames />}
    </div>
  );
}
