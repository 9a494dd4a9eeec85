import type { VNode } from 'preact';
import type { PracticeState } from '../../../machines/practice/state.ts';
import { Finale } from '../../match/Finale.tsx';
import { t } from './text.ts';
import { WorthALook } from './WorthALook.tsx';

export function Ending({ state }: { state: PracticeState }): VNode {
  return (
    <Finale title={t('end.title')} celebrate={state.solved.length > 0}>
      <WorthALook state={state} />
    </Finale>
  );
}
