import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useObservable } from '../../../lib/useObservable.ts';
import { guestName } from '../../../match/seating.ts';
import { profiles } from '../../../storage/profiles.ts';
import { readBestScores } from '../../../storage/scores.ts';
import { useStored } from '../../../storage/useStored.ts';
import { Button } from '../../../ui/Button.tsx';
import '../../../ui/data.css';
import { formatDate } from '../../../i18n/format.ts';
import { underPresentName } from './names.ts';
import './score-table.css';
import { t } from './text.ts';

const AT_FIRST = 5;
const MORE = 25;
const COLUMNS = ['player', 'deck', 'score', 'date'] as const;

/** Everyone's scores, best first. */
export function ScoreTable(): VNode {
  const [limit, setLimit] = useState(AT_FIRST);
  useObservable(profiles);
  // One over, to learn whether there are more.
  const scores = useStored(['scores'], (tables) => readBestScores(tables, limit + 1), [limit]);
  return (
    <>
      {scores && (
        <table class="figures" aria-labelledby="trivia-scores">
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th scope="col">{t(`column.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scores
              .slice(0, limit)
              .map(underPresentName)
              .map(({ id, name, deck, score, total, playedAt }) => (
                <tr key={id}>
                  <th scope="row">
                    <bdi>{name || guestName()}</bdi>
                  </th>
                  <td>
                    <bdi>{deck}</bdi>
                  </td>
                  <td>{t('fraction', { score, total })}</td>
                  <td>{formatDate(Date.parse(playedAt))}</td>
                </tr>
              ))}
          </tbody>
        </table>
      )}
      {scores && scores.length > limit && (
        <Button repeats onClick={() => setLimit(limit + MORE)}>
          {t('showMore')}
        </Button>
      )}
    </>
  );
}
