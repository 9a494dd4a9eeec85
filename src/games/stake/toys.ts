import { catalogue } from '../../i18n/catalogue.ts';
import { finishing } from '../../room/goals.ts';
import type { Toy } from '../../room/toy.ts';
import english from './messages/toys.en.json' with { type: 'json' };
import pictures from './toys.pictures.json';

const t = catalogue(english);

/** Only one, however the game ends: nothing may reward more bets, larger ones or luck. */
export const toys: Toy[] = [
  {
    id: 'big-top',
    name: () => t('name'),
    picture: pictures['big-top'],
    move: 'grow',
    // The wallet may just have been emptied.
    isQuiet: true,
    goal: finishing(1, (wording) => t(`finish.${wording}`)),
  },
];
