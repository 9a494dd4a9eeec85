import type { VNode } from 'preact';
import { sum } from '../../machines/shared/list.ts';
import type { GameCard } from '../match/card.ts';
import { readHistory } from '../storage/results.ts';
import type { Profile } from '../storage/schema.ts';
import { readTotals } from '../storage/totals.ts';
import { useStored } from '../storage/useStored.ts';
import { Picture } from '../ui/Picture.tsx';
import { DiceLink } from './DiceLink.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { ResultList } from './ResultList.tsx';
import { RollChart } from './RollChart.tsx';
import { readStandings } from './standings.ts';
import { t } from './text.ts';

/** One game's leaderboard, last three games and roll chart: each once there is something in it. */
export function GameRecord({ card, player }: { card: GameCard; player: Profile }): VNode | undefined {
  const record = useStored(
    ['totals', 'profiles'],
    async (tables) => ({
      standings: await readStandings(tables, player, card.id),
      lastThree: (await readHistory(tables, player.id, card.id, 3)).results,
      faces: (await readTotals(tables, player.id, card.id)).faces,
    }),
    [player, card],
  );
  return (
    record && (
      <div class="stack">
        <Leaderboard card={card} standings={record.standings} />
        {record.lastThree.length > 0 ? (
          <>
            <h3>{t('lastThree')}</h3>
            <ResultList results={record.lastThree} profileId={player.id} cards={[card]} />
          </>
        ) : (
          <p class="record-waiting">
            <Picture src={card.picture} />
            {t('nothingYet')}
          </p>
        )}
        {sum(record.faces) > 0 && (
          <>
            <h3>{t('rollChart')}</h3>
            <RollChart faces={record.faces} />
          </>
        )}
        {card.hasDice && <DiceLink />}
      </div>
    )
  );
}
