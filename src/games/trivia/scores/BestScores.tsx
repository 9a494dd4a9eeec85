import type { VNode } from 'preact';
import { areMany, profiles } from '../../../storage/profiles.ts';
import { readBestScores } from '../../../storage/scores.ts';
import { useStored } from '../../../storage/useStored.ts';
import { optional } from '../../../ui/lazy.tsx';
import { t } from '../text.ts';

const ScoreTable = optional(async () => (await import('./ScoreTable.tsx')).ScoreTable);

/** The table's code loads once there is a score to put in it. A class is never ranked. */
export function BestScores(): VNode | null {
  const best = useStored(['scores'], (tables) => readBestScores(tables, 1), []);
  if (areMany(profiles.get() ?? [])) return null;
  return (
    <>
      <h3 id="trivia-scores">{t('scores.title')}</h3>
      {best && (best.length > 0 ? <ScoreTable /> : <p class="quiet">{t('scores.none')}</p>)}
    </>
  );
}
