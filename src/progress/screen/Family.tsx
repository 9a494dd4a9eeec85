import type { VNode } from 'preact';
import { sum } from '../../../machines/shared/list.ts';
import { useObservable } from '../../lib/observable.ts';
import { profiles } from '../../storage/profiles.ts';
import { useStored } from '../../storage/useStored.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { formatNumber, formatPercent } from '../../i18n/format.ts';
import { Card } from '../../ui/Page.tsx';
import { factsAt } from '../facts.ts';
import { countGames, decksIn, readOverview, showsFacts, type Overview } from '../overview.ts';
import type { SectionProps } from './section.ts';
import { text } from './text.ts';

const words = text.family;

function accuracyIn(overview: Overview): string {
  const decks = decksIn(overview);
  const asked = sum(decks.map((deck) => deck.asked));
  return asked > 0 ? formatPercent(sum(decks.map(({ right }) => right)) / asked) : '–';
}

const FIGURES: {
  heading: string;
  of: (overview: Overview) => string;
  isShown?: (own: Overview) => boolean;
}[] = [
  { heading: words.games, of: ({ games }) => formatNumber(countGames(Object.values(games))) },
  { heading: words.wins, of: ({ games }) => formatNumber(countGames(Object.values(games), ['win'])) },
  {
    heading: words.facts,
    of: ({ attempts }) => formatNumber(factsAt(attempts, 'known').length),
    isShown: showsFacts,
  },
  { heading: words.trivia, of: accuracyIn, isShown: ({ games }) => 'trivia' in games },
];

/** Everyone on this device, in the order they joined: it is not a ranking. */
export function Family({ cards, overview: own }: SectionProps): VNode | null {
  const everyone = useObservable(profiles) ?? [];
  const games = cards.map(({ id }) => id);
  const rows = useStored(
    ['totals'],
    (tables) =>
      Promise.all(
        everyone.map(async (profile) => ({
          profile,
          overview: await readOverview(tables, profile.id, games),
        })),
      ),
    [everyone, cards],
  );
  if (!rows?.some(({ overview }) => countGames(Object.values(overview.games)) > 0)) return null;
  const figures = FIGURES.filter(({ isShown }) => isShown?.(own) ?? true);
  return (
    <Card title={words.title}>
      <div class="progress-family" role="group" aria-label={words.title} tabIndex={0}>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">{words.player}</th>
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
    </Card>
  );
}
