import type { VNode } from 'preact';
import { outcomeAt, type Ending as Kind, type StakeState } from '../../../machines/stake/rules.ts';
import { Finale } from '../../match/Finale.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { lessonOf } from './lesson.ts';
import { OddsPicture } from './Odds.tsx';
import pictures from './stake.pictures.json';
import { t } from './text.ts';

export function Ending({ kind, state }: { kind: Kind; state: StakeState }): VNode {
  const outcome = outcomeAt(state.balance);
  const { words, about } = lessonOf(state);
  return (
    <Finale
      title={t(`end.title.${kind}`)}
      celebrate={outcome === 'win'}
      picture={<Picture src={pictures[kind === 'cashed-out' ? outcome : kind]} />}
    >
      <p>
        {about && <OddsPicture alike={about} />}
        {words}
      </p>
    </Finale>
  );
}
