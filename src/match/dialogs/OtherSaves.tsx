import type { VNode } from 'preact';
import type { MatchState } from '../../../machines/shared/game.ts';
import { sum } from '../../../machines/shared/list.ts';
import { rollCount, type Summary } from '../../../machines/shared/summary.ts';
import { formatClock, formatDate } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import type { Save } from '../../storage/schema.ts';
import type { Unfinished } from '../../storage/unfinished.ts';
import { Button } from '../../ui/Button.tsx';
import { playIcon } from '../../ui/icons.ts';
import { stateIn } from '../beginning.ts';
import type { Sitting } from '../runner.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { t } from './text.ts';

/** With the time, since the two ways of one match may be from the same day. */
const WHEN: Intl.DateTimeFormatOptions = {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
};

interface OtherSavesProps {
  sitting: Sitting;
  others: Unfinished[];
  /** An unfinished match is on screen. */
  isMidMatch: boolean;
  onChoose: (chosen: Unfinished) => void;
}

/** The list of saved matches that are not on screen: from another device, or shared with another player. */
export function OtherSaves({ sitting, others, isMidMatch, onChoose }: OtherSavesProps): VNode {
  return (
    <>
      {isMidMatch && <p>{t('others.kept')}</p>}
      {others.length === 0 && <p class="quiet">{t('others.none')}</p>}
      <ul class="other-saves stack">
        {others.map((other) => (
          <OtherSave key={other.key} sitting={sitting} save={other.save} onChoose={() => onChoose(other)} />
        ))}
      </ul>
    </>
  );
}

interface OtherSaveProps {
  sitting: Sitting;
  save: Save;
  onChoose: () => void;
}

function OtherSave({ sitting, save, onChoose }: OtherSaveProps): VNode {
  const state = stateIn(save, sitting);
  return (
    <li>
      {state ? <Standing sitting={sitting} save={save} state={state} /> : <p>{t('newer.title')}</p>}
      <small>{t('others.lastPlayed', { when: formatDate(save.savedAt, WHEN) })}</small>
      {state && (
        <Button kind="primary" icon={playIcon} onClick={onChoose}>
          {t('others.continue')}
        </Button>
      )}
    </li>
  );
}

function Standing({
  sitting: { card, logic },
  save,
  state,
}: {
  sitting: Sitting;
  save: Save;
  state: MatchState;
}): VNode {
  const summary: Summary = (logic.standing ?? logic.summarise)(state);
  const rolls = sum(summary.seats.map(rollCount));
  const answers = sum(summary.seats.map((seat) => seat.answers.length));
  const facts = [
    summary.title ? isolated(summary.title) : card.variantName?.(summary.variant),
    card.hasDice
      ? t('others.rolls', { count: rolls })
      : answers > 0 && t('others.answers', { count: answers }),
    t('others.playedFor', { time: formatClock(Math.floor(save.playedMs / 1000) * 1000) }),
  ];
  return (
    <>
      <ScoreSheet card={card} seats={state.seats} summary={summary} />
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </>
  );
}
