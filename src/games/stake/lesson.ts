import { sum } from '../../../machines/shared/list.ts';
import { isLongShot } from '../../../machines/stake/odds.ts';
import {
  CHOICES,
  endingOf,
  historyOf,
  OPENING_BALANCE,
  type Alike,
  type StakeState,
} from '../../../machines/stake/rules.ts';
import { sentences } from '../../i18n/format.ts';
import { howOften } from './labels.ts';
import { t } from './text.ts';

interface Lesson {
  words: string;
  /** The bet whose odds it tells. */
  about?: Alike;
}

/** What a closed wallet teaches. It must be true of the bets that were really made. */
export function lessonOf(state: StakeState): Lesson {
  const history = historyOf(state);
  const last = history.at(-1);
  if (!last) return { words: t('lesson.noBets') };

  const ending = endingOf(state);
  if (ending === 'broke') {
    const words = isLongShot(last.alike)
      ? sentences(t('lesson.longShot'), howOften('wins', last.alike))
      : sentences(t('lesson.likely'), howOften('loses', last.alike));
    return { words, about: last.alike };
  }

  const gain = state.balance - OPENING_BALANCE;
  const fromLongShots = sum(history.filter(({ alike }) => isLongShot(alike)).map(({ change }) => change));
  if (gain > 0 && fromLongShots >= gain / 2) return { words: t('lesson.luck') };
  if (ending === 'bank-broken')
    return { words: sentences(howOften('wins', CHOICES[0]), t('lesson.tilted')), about: CHOICES[0] };
  return { words: t('lesson.stopping') };
}
