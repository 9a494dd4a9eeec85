import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { OUTCOMES } from '../../machines/shared/summary.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import type { ScreenProps } from '../match/screen.ts';
import { useStored } from '../storage/useStored.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Page } from '../ui/Page.tsx';
import { Picture } from '../ui/Picture.tsx';
import { DiceLink } from './DiceLink.tsx';
import { countGames, readOverview } from './overview.ts';
import { Family } from './screen/Family.tsx';
import { Fold } from './screen/Fold.tsx';
import { GameLinks } from './screen/GameLinks.tsx';
import { Hard } from './screen/Hard.tsx';
import { Known } from './screen/Known.tsx';
import { Played } from './screen/Played.tsx';
import pictures from './screen/progress.pictures.json';
import './screen/progress.css';
import { Report } from './screen/Report.tsx';
import type { SectionProps } from './screen/section.ts';
import { t } from './screen/text.ts';

export function Screen({ player, cards: allCards }: ScreenProps): VNode {
  const shown = allCards.filter((card) => !isHiddenFor(player, card));
  const cards = useMemo(() => shown, [shown.map(({ id }) => id).join()]);
  const overview = useStored(['totals'], (tables) => readOverview(tables, player.id, cards, allCards), [
    cards,
  ]);
  const hasPlayed = overview && countGames(overview, { outcomes: OUTCOMES }) > 0;
  const Sections = hasPlayed ? Answers : NothingYet;

  return (
    <Page title={t('title')} class="progress-page" accent="green">
      <p class="progress-player">
        <Avatar avatar={player.avatar} />
        <span class="clipped">
          <bdi>{player.name}</bdi>
        </span>
        {hasPlayed && <small>{t('played', { count: countGames(overview) })}</small>}
      </p>
      {overview && <Sections player={player} cards={cards} allCards={allCards} overview={overview} />}
    </Page>
  );
}

/** The three things that a parent asks. */
function Answers(props: SectionProps): VNode {
  return (
    <>
      <Known {...props} />
      <Hard {...props} />
      <Played {...props} />
      <Fold class="report-fold" picture={pictures.report} title={t('report.open')}>
        <Report {...props} />
      </Fold>
      {props.cards.some(({ hasDice }) => hasDice) && <DiceLink />}
    </>
  );
}

function NothingYet(props: SectionProps): VNode {
  return (
    <>
      <section class="card progress-empty">
        <Picture src={pictures.plant} />
        <h2>{t('empty.title')}</h2>
        <p>{t('empty.body')}</p>
        <div class="progress-invitation">
          <GameLinks cards={props.cards} />
        </div>
      </section>
      <Family {...props} />
    </>
  );
}
