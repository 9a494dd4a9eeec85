import type { VNode } from 'preact';
import { countPutRight, scoreOf } from '../../../machines/practice/rules.ts';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { Finale } from '../../match/Finale.tsx';
import { Button } from '../../ui/Button.tsx';
import { t } from './text.ts';

export function Ending({ state }: { state: PracticeState }): VNode {
  const asked = state.answers.length;
  const right = scoreOf(state);
  const putRight = countPutRight(state);
  return (
    <Finale title={t('end.title')} celebrate={state.solved.length > 0}>
      <p>{right > 0 ? t('end.firstTries', { right, asked }) : t('end.tried', { asked })}</p>
      {putRight > 0 && <p>{t('end.putRight', { count: putRight })}</p>}
      <Button href="#/stats">{t('end.progress')}</Button>
    </Finale>
  );
}
