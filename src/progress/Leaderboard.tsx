import type { VNode } from 'preact';
import type { Outcome } from '../../machines/shared/summary.ts';
import { own } from '../lib/records.ts';
import { countOf, matchesIn } from '../storage/totals.ts';
import { Avatar } from '../ui/Avatar.tsx';
import '../ui/data.css';
import { formatNumber } from '../i18n/format.ts';
import type { Ending, GameCard } from '../match/card.ts';
import './record.css';
import type { Standing } from './standings.ts';
import { t } from './text.ts';

/** Blank where the outcome cannot happen, such as a loss with nobody to lose to. */
function figure(count: number, outcome: Outcome, { isUnopposed = false }: Ending): string {
  return count > 0 || isUnopposed === (outcome === 'completed') ? formatNumber(count) : '';
}

/** Each player's wins and losses by ending, with draws and abandoned games apart. */
export function Leaderboard({ card, standings }: { card: GameCard; standings: Standing[] }): VNode {
  const endings = Object.values(card.endings);
  const together = Object.entries(card.endings).filter(([, { isApart }]) => !isApart);
  const apart = Object.entries(card.endings).filter(([, { isApart }]) => isApart);
  const hasUnopposed = endings.some(({ isUnopposed }) => isUnopposed);
  const hasContested = endings.some(({ isUnopposed }) => !isUnopposed);
  return (
    <>
      {standings.map(({ name, avatar, note, tally }) => {
        const who = (
          <span class="standing-name">
            <Avatar avatar={avatar} />
            <bdi class="clipped">{name}</bdi>
            {note && <small class="clipped">{note}</small>}
          </span>
        );
        const [draws, abandoned] = [countOf(tally, 'draw'), countOf(tally, 'abandoned')];
        const notes = [
          ...(draws > 0 ? [t('draws', { count: draws })] : []),
          ...(abandoned > 0 ? [t('abandoned', { count: abandoned })] : []),
        ];
        const footnote = notes.length > 0 && <small>{notes.join(' · ')}</small>;
        // Its table would hold nothing but zeros.
        if (draws + abandoned === matchesIn(tally)) {
          return (
            <div class="standing">
              {who}
              {footnote}
            </div>
          );
        }
        const hasCompleted = hasUnopposed || countOf(tally, 'completed') > 0;
        const columns: Outcome[] = [
          ...(hasCompleted ? (['completed'] as const) : []),
          ...(hasContested ? (['win', 'loss'] as const) : []),
        ];
        const rowOf = ([id, ending]: [string, Ending]): VNode => (
          <tr class={ending.isApart ? 'apart' : undefined}>
            <th scope="row">{ending.name()}</th>
            {columns.map((outcome) => (
              <td>{figure(own(tally, id)?.[outcome] ?? 0, outcome, ending)}</td>
            ))}
          </tr>
        );
        const counted = Object.fromEntries(
          Object.entries(tally).filter(([id]) => !own(card.endings, id)?.isApart),
        );
        const totalOf = (outcome: Outcome): string => {
          const count = countOf(counted, outcome);
          return outcome === 'completed' && count === 0 && !hasUnopposed ? '' : formatNumber(count);
        };
        return (
          <div class="standing">
            <table class="figures">
              <caption>{who}</caption>
              <thead class={hasCompleted && hasContested ? 'crowded' : undefined}>
                <tr>
                  <th scope="col">{t(hasContested ? 'ending' : 'kind')}</th>
                  {columns.map((outcome) => (
                    <th scope="col">{t(`outcome.${outcome}`)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>{together.map(rowOf)}</tbody>
              <tfoot>
                {together.length > 1 && (
                  <tr>
                    <th scope="row">{t('total')}</th>
                    {columns.map((outcome) => (
                      <td>{totalOf(outcome)}</td>
                    ))}
                  </tr>
                )}
                {apart.map(rowOf)}
              </tfoot>
            </table>
            {footnote}
          </div>
        );
      })}
    </>
  );
}
