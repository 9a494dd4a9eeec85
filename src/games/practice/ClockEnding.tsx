import type { VNode } from 'preact';
import { practiceLogic } from '../../../machines/practice/logic.ts';
import { scoreOf } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { sentences } from '../../i18n/format.ts';
import { own } from '../../lib/records.ts';
import { useHasRival } from '../../match/EndingExtras.tsx';
import { Finale } from '../../match/Finale.tsx';
import type { Totals } from '../../storage/schema.ts';
import { t } from './clock-text.ts';
import { WorthALook } from './WorthALook.tsx';

/** Undefined in a challenge, which sets none and is measured against none. */
export type Bests = Pick<Totals, 'variants'> | undefined;

/** With the same tables and the same limit. */
function bestBefore(state: PracticeState, before: Bests): number | null {
  return own(before?.variants ?? {}, practiceLogic.summarise(state).variant)?.best ?? null;
}

export function endingTitle(state: PracticeState, before: Bests): string {
  const score = scoreOf(state);
  if (score === state.cards.length) return t('end.title.all');
  return t(score > (bestBefore(state, before) || score) ? 'end.title.best' : 'end.title');
}

function bestLine(score: number, best: number | null): string | false {
  if (!best) return score > 0 && t('end.firstBest');
  if (score === best) return t('end.sameBest');
  return t(score > best ? 'end.newBest' : 'end.best', { best });
}

export function scoreLine(state: PracticeState, before: Bests): string {
  const score = scoreOf(state);
  return sentences(
    t('end.score', { score, count: state.cards.length }),
    before && bestLine(score, bestBefore(state, before)),
  );
}

export function ClockEnding({ state, before }: { state: PracticeState; before: Bests }): VNode {
  const score = scoreOf(state);
  const best = bestBefore(state, before);
  const misses = <WorthALook state={state} />;
  return (
    <Finale
      title={endingTitle(state, before)}
      celebrate={score > 0 && score >= (best ?? 0)}
      details={useHasRival() && misses}
    >
      {misses}
    </Finale>
  );
}
