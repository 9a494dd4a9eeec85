import type { VNode } from 'preact';
import { deckName } from '../../i18n/deck-name.ts';
import { formatPercent } from '../../i18n/format.ts';
import type { Accent } from '../../ui/accent.ts';
import type { Variant } from '../overview.ts';
import { t } from './text.ts';

/** The bars are in the table itself: a chart's axis has no room for a deck's name. */
export function DeckTable({ decks, accent }: { decks: Variant[]; accent: Accent }): VNode {
  return (
    <table class="figures progress-decks" data-accent={accent}>
      <caption class="unseen">{t('decks.caption')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('decks.deck')}</th>
          <th scope="col">{t('decks.right')}</th>
          <th scope="col">{t('decks.share')}</th>
        </tr>
      </thead>
      <tbody>
        {decks.map(({ id, title, asked, right }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{deckName(id, title || id)}</bdi>
              <span class="progress-bar" style={{ '--share': right / asked }} />
            </th>
            <td>{t('decks.outOf', { right, asked })}</td>
            <td>{formatPercent(right / asked)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
