import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatList, formatNumber, isolated, sentences } from '../i18n/format.ts';
import { ANSWER_SECONDS, learningOf, type Learning } from '../match/learning.ts';
import { changeProfile } from '../storage/profiles.ts';
import type { Profile } from '../storage/schema.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Chips } from '../ui/Chips.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { pencilIcon } from '../ui/icons.ts';
import { TableChips } from '../ui/TableChips.tsx';
import { t } from './players-text.ts';

function describe({ tables, answerSeconds }: Learning): string {
  return sentences(
    tables.length > 0
      ? t('tables.set', { tables: formatList(tables.map(formatNumber), 'unit') })
      : t('tables.free'),
    answerSeconds === null && t('tables.unlimited'),
    answerSeconds !== null &&
      answerSeconds !== ANSWER_SECONDS[0] &&
      t('tables.longer', { seconds: answerSeconds }),
  );
}

/** One child's line, which opens their tables and their time limit. */
export function TimesTablesControls({ profile }: { profile: Profile }): VNode {
  const [isOpen, setOpen] = useState(false);
  // Shown at once, without waiting for the write.
  const [learning, setLearning] = useState(() => learningOf(profile));
  const name = isolated(profile.name);

  function set(change: Partial<Learning>): void {
    setLearning((old) => ({ ...old, ...change }));
    void changeProfile(profile.id, (stored) => ({ learning: { ...stored.learning, ...change } }));
  }

  return (
    <>
      <div class="player-line">
        <Avatar avatar={profile.avatar} />
        <span class="player-setting">
          <bdi class="clipped">{profile.name}</bdi>
          <small>{describe(learning)}</small>
        </span>
        <Button
          kind="round"
          icon={pencilIcon}
          label={t('tables.of', { name })}
          onClick={() => setOpen(true)}
        />
      </div>
      {isOpen && (
        <Dialog title={t('tables.of', { name })} onClose={() => setOpen(false)}>
          <TableChips
            legend={t('tables.legend')}
            noneNote={t('tables.noneNote')}
            value={learning.tables}
            onChange={(tables) => set({ tables })}
          />
          <Chips<Learning['answerSeconds']>
            class="answer-seconds"
            legend={t('tables.limit')}
            chips={ANSWER_SECONDS.map((seconds) => ({
              value: seconds,
              label: seconds === null ? t('tables.noLimit') : t('tables.seconds', { seconds }),
            }))}
            value={learning.answerSeconds}
            onChange={(answerSeconds) => set({ answerSeconds })}
          />
        </Dialog>
      )}
    </>
  );
}
