import type { VNode } from 'preact';
import { formatNumber } from '../../i18n/format.ts';
import { Card } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { countGames } from '../overview.ts';
import { Family } from './Family.tsx';
import { Fold } from './Fold.tsx';
import { History } from './History.tsx';
import pictures from './progress.pictures.json';
import type { SectionProps } from './section.ts';
import { t } from './text.ts';

/** How often each game was finished, above every result and the family's figures. */
export function Played(props: SectionProps): VNode {
  const played = props.cards
    .map((card) => ({ card, count: countGames(props.overview, { games: [card.id] }) }))
    .filter(({ count }) => count > 0);
  return (
    <Card title={t('played.title')} class="progress-question">
      <ul class="progress-played">
        {played.map(({ card, count }) => (
          <li key={card.id} data-accent={card.accent}>
            <Picture src={card.picture} />
            <bdi aria-hidden="true">{card.title()}</bdi>
            <b aria-hidden="true">{formatNumber(count)}</b>
            <span class="unseen">{t('played.game', { game: card.title(), count })}</span>
          </li>
        ))}
      </ul>
      <Fold picture={pictures.history} title={t('history.title')}>
        <History {...props} />
      </Fold>
      <Family {...props} />
    </Card>
  );
}
