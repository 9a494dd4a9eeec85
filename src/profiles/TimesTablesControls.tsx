import type { VNode } from 'preact';
import { ANSWER_SECONDS, learningOf, type Learning } from '../match/learning.ts';
import { Button } from '../ui/Button.tsx';
import { TableChips } from '../ui/TableChips.tsx';
import type { GroupProps } from './group.ts';
import { GroupChips } from './GroupChips.tsx';
import { t } from './players-text.ts';

/** The tables to work on, and the time for each answer. */
export function TimesTablesControls({ group, change }: GroupProps): VNode {
  const learning = group.map(learningOf);
  const tablesDiffer = new Set(learning.map(({ tables }) => String(tables))).size > 1;
  const set = (part: Partial<Learning>): void =>
    change(group, (stored) => ({ learning: { ...stored.learning, ...part } }));

  return (
    <>
      <TableChips
        legend={t('tables.legend')}
        noneNote={t(tablesDiffer ? 'several.tablesDiffer' : 'tables.noneNote')}
        value={(!tablesDiffer && learning[0]?.tables) || []}
        onChange={(tables) => set({ tables })}
      />
      {tablesDiffer && <Button onClick={() => set({ tables: [] })}>{t('several.freeTables')}</Button>}
      <GroupChips<Learning['answerSeconds']>
        class="answer-seconds"
        legend={t('tables.limit')}
        chips={ANSWER_SECONDS.map((seconds) => ({
          value: seconds,
          label: seconds === null ? t('tables.noLimit') : t('tables.seconds', { seconds }),
        }))}
        values={learning.map(({ answerSeconds }) => answerSeconds)}
        onChange={(answerSeconds) => set({ answerSeconds })}
      />
    </>
  );
}
