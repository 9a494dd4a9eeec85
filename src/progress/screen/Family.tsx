import type { VNode } from 'preact';
import { useObservable } from '../../lib/useObservable.ts';
import type { GameCard } from '../../match/card.ts';
import { areMany, profiles } from '../../storage/profiles.ts';
import type { Totals } from '../../storage/schema.ts';
import { useStored } from '../../storage/useStored.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { formatNumber, formatPercent } from '../../i18n/format.ts';
import { knownFacts } from '../facts.ts';
import { playsDecks, teachesFacts } from '../kinds.ts';
import { accuracyIn, countGames, decksIn, readOverview, type Overview } from '../overview.ts';
import { Fold } from './Fold.tsx';
import pictures from './progress.pictures.json';
import type { SectionProps } from './section.ts';
import { t } from './text.ts';

interface Figure {
  heading: string;
  of: (overview: Overview) => string;
}

function accuracyOf(totals: Totals | undefined): string {
  const share = accuracyIn(decksIn(totals));
  return share === undefined ? '–' : formatPercent(share);
}

function figuresFor(cards: GameCard[]): Figure[] {
  const factsKnown: Figure = {
    heading: t('family.facts'),
    of: ({ attempts }) => formatNumber(knownFacts(attempts).length),
  };
  return [
    { heading: t('family.games'), of: (overview) => formatNumber(countGames(overview)) },
    {
      heading: t('family.wins'),
      of: (overview) => formatNumber(countGames(overview, { outcomes: ['win'] })),
    },
    ...(cards.some(teachesFacts) ? [factsKnown] : []),
    ...cards
      .filter(playsDecks)
      .map(({ id, title }): Figure => ({ heading: title(), of: ({ games }) => accuracyOf(games.get(id)) })),
  ];
}

/** A family, in the order they joined: it is not a ranking. A class's figures are for its teacher alone. */
export function Family({ cards, allCards }: SectionProps): VNode | null {
  const players = useObservable(profiles) ?? [];
  const everyone = areMany(players) ? [] : players;
  const rows = useStored(
    ['totals'],
    (tables) =>
      Promise.all(
        everyone.map(async (profile) => ({
          profile,
          overview: await readOverview(tables, profile.id, cards, allCards),
        })),
      ),
    [players, cards],
  );
  if (everyone.length < 2 || !rows?.some(({ overview }) => countGames(overview) > 0)) return null;
  const figures = figuresFor(cards);
  return (
    <Fold picture={pictures.family} title={t('family.title')}>
      <div class="progress-family" role="group" aria-label={t('family.title')} tabIndex={0}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">{t('family.player')}</th>
              {figures.map(({ heading }) => (
                <th scope="col">{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ profile, overview }) => (
              <tr key={profile.id}>
                <th scope="row">
                  <span>
                    <Avatar avatar={profile.avatar} />
                    <bdi class="clipped">{profile.name}</bdi>
                  </span>
                </th>
                {figures.map(({ of }) => (
                  <td>{of(overview)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Fold>
  );
}
