import type { VNode } from 'preact';
import { countPutRight, scoreOf } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { sentences } from '../../i18n/format.ts';
import { Finale } from '../../match/Finale.tsx';
import { Button } from '../../ui/Button.tsx';
import { t } from './text.ts';
import { WorthALook } from './WorthALook.tsx';

function scoreLine(state: PracticeState): string {
  const asked = state.answers.length;
  const right = scoreOf(state);
  if (right === 0) return t('end.tried', { asked });
  const hasSlipped = state.answers.some(({ missedLater }) => missedLater);
  return t(hasSlipped ? 'end.everyTry' : 'end.firstTries', { right, asked });
}

export function Ending({ state }: { state: PracticeState }): VNode {
  const putRight = countPutRight(state);
  return (
    <Finale title={t('end.title')} celebrate={state.solved.length > 0}>
      <p>{sentences(scoreLine(state), putRight > 0 && t('end.putRight', { count: putRight }))}</p>
      <WorthALook state={state} />
      <Button href="#/stats">{t('end.progress')}</Button>
    </Finale>
  );
}
