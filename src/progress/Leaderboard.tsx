import type { VNode } from 'preact';
import type { Outcome } from '../../machines/shared/summary.ts';
import type { Tally } from '../storage/schema.ts';
import { countOf } from '../storage/totals.ts';
import { Avatar } from '../ui/Avatar.tsx';
import '../ui/data.css';
import { formatNumber } from '../i18n/format.ts';
import type { GameCard } from '../match/card.ts';
import './record.css';
import { isUnopposed } from './scoring.ts';
import { text } from './text.ts';

export interface Standing {
  name: string;
  avatar: string;
  note?: string;
  tally: Tally;
}

/** Blank where the outcome cannot happen, such as a loss with nobody to lose to. */
function figure(tally: Tally, ending: string, outcome: Outcome): string {
  const count = tally[ending]?.[outcome] ?? 0;
  return count > 0 || isUnopposed(ending) === (outcome === 'completed') ? formatNumber(count) : '';
}

/** Each player's wins and losses by ending, with draws and abandoned games apart. */
export function Leaderboard({ card, standings }: { card: GameCard; standings: Standing[] }): VNode {
  const endings = Object.keys(card.endings);
  return (
    <>
      {standings.map(({ name, avatar, note, tally }) => {
        const hasCompleted = endings.some(isUnopposed) || countOf(tally, 'completed') > 0;
        const hasContested = !endings.every(isUnopposed);
        const columns: Outcome[] = [
          ...(hasCompleted ? (['completed'] as const) : []),
          ...(hasContested ? (['win', 'loss'] as const) : []),
        ];
        return (
          <div class="standing">
            <table class="figures">
              <caption>
                <span class="standing-name">
                  <Avatar avatar={avatar} />
                  <bdi class="clipped">{name}</bdi>
                  {note && <small class="clipped">{note}</small>}
                </span>
              </caption>
              <thead>
                <tr>
                  <th scope="col">{hasContested ? text.ending : text.kind}</th>
                  {columns.map((outcome) => (
                    <th scope="col">{text.outcomes[outcome]}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {Object.entries(card.endings).map(([ending, words]) => (
                  <tr>
                    <th scope="row">{words.name()}</th>
                    {columns.map((outcome) => (
                      <td>{figure(tally, ending, outcome)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
              <tfoot>
                <tr>
                  <th scope="row">{text.total}</th>
                  {columns.map((outcome) => (
                    <td>{formatNumber(countOf(tally, outcome))}</td>
                  ))}
                </tr>
              </tfoot>
            </table>
            <small>
              {hasContested && `${text.draws(countOf(tally, 'draw'))} · `}
              {text.abandoned(countOf(tally, 'abandoned'))}
            </small>
          </div>
        );
      })}
    </>
  );
}
