import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { OUTCOMES } from '../../machines/shared/summary.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import { useStored } from '../storage/useStored.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Page } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import type { ScreenProps } from '../match/screen.ts';
import { countGames, readOverview } from './overview.ts';
import { Family } from './screen/Family.tsx';
import { Invitation } from './screen/Invitation.tsx';
import pictures from './screen/progress.pictures.json';
import './screen/progress.css';
import type { SectionProps } from './screen/section.ts';
import { tabsFor } from './screen/tabs.ts';
import { t } from './screen/text.ts';

export function Screen({ player, cards: allCards }: ScreenProps): VNode {
  const shown = allCards.filter((card) => !isHiddenFor(player, card));
  const cards = useMemo(() => shown, [shown.map(({ id }) => id).join()]);
  const overview = useStored(['totals'], (tables) => readOverview(tables, player.id, cards, allCards), [
    cards,
  ]);
  const hasPlayed = overview && countGames([...overview.games.values()], OUTCOMES) > 0;

  return (
    <Page title={t('title')} class="progress-page" accent="green" wide>
      <p class="progress-player">
        <Avatar avatar={player.avatar} />
        <span class="clipped">
          <bdi>{player.name}</bdi>
        </span>
        {hasPlayed && <small>{t('played', { count: countGames([...overview.games.values()]) })}</small>}
      </p>
      {overview && hasPlayed && (
        <Tabs player={player} cards={cards} allCards={allCards} overview={overview} />
      )}
      {overview && !hasPlayed && (
        <>
          <section class="card progress-empty">
            <Picture src={pictures.plant} />
            <h2>{t('empty.title')}</h2>
            <Invitation cards={cards}>{t('empty.body')}</Invitation>
          </section>
          <Family player={player} cards={cards} allCards={allCards} overview={overview} />
        </>
      )}
    </Page>
  );
}

function Tabs(props: SectionProps): VNode {
  const tabs = tabsFor(props.cards);
  const [chosen, choose] = useState(
    () => tabs.find(({ games }) => games?.some(({ id }) => hasBegun(props, id)) ?? true)?.id,
  );
  const shown = tabs.find(({ id }) => id === chosen) ?? tabs[0];
  return (
    <>
      <Chips
        class="progress-tabs"
        legend={t('tabs')}
        hide="legend"
        chips={tabs.map(({ id }) => ({
          value: id,
          label: t(`tab.${id}`),
          picture: <Picture src={pictures[id]} />,
        }))}
        value={shown?.id}
        onChange={choose}
      />
      {shown?.sections.map((Section) => (
        <Section {...props} />
      ))}
    </>
  );
}

function hasBegun({ overview }: SectionProps, game: string): boolean {
  return Object.keys(overview.games.get(game)?.tally ?? {}).length > 0;
}
