import type { VNode } from 'preact';
import { at, range } from '../../../machines/shared/list.ts';
import { missesOf, scoreOf, totalOf, type TriviaState } from '../../../machines/trivia/rules.ts';
import { Finale } from '../../match/Finale.tsx';
import { Robo } from '../../match/Robo.tsx';
import { named } from '../../match/seating.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { optional } from '../../ui/lazy.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { endingTitle, jointScore } from './prompt.ts';
import { t } from './text.ts';
import pictures from './trivia.pictures.json';

const Misses = optional(async () => (await import('./later/Misses.tsx')).Misses);

const SHARE_TO_CELEBRATE = 0.5;
/** A longer round's stars would be a heap. */
const MOST_STARS = 10;

export function Ending({ state }: { state: TriviaState }): VNode {
  const seats = named(state.seats);
  const isShared = seats.length > 1;
  const celebrate = isShared
    ? jointScore(state) > 0
    : jointScore(state) / totalOf(state) >= SHARE_TO_CELEBRATE;
  return (
    <Finale
      class="trivia-finale"
      title={endingTitle(state)}
      celebrate={celebrate}
      picture={celebrate ? undefined : <Robo mood="delighted" />}
      details={missesOf(state).length > 0 && <Misses state={state} />}
    >
      {seats.map(({ name, avatar }, seat) => {
        const [score, total] = [scoreOf(state, seat), at(state.shares, seat)];
        return (
          total > 0 && (
            <p class={isShared ? 'trivia-result shared' : 'trivia-result'}>
              {isShared && <Avatar avatar={avatar} />}
              {isShared && <bdi class="clipped">{name}</bdi>}
              <span>{total <= MOST_STARS && range(score).map(() => <Picture src={pictures.star} />)}</span>
              <b>{t('end.outOf', { score, total })}</b>
            </p>
          )
        );
      })}
    </Finale>
  );
}
