import { formatList, formatNumber, sentences } from '../i18n/format.ts';
import { own } from '../lib/records.ts';
import type { GameCard, Level } from '../match/card.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import { ANSWER_SECONDS, learningOf } from '../match/learning.ts';
import type { GameTile } from '../match/tile.ts';
import { AGES, type Profile } from '../storage/schema.ts';
import { t } from './players-text.ts';

// What a grown-up has set for a child, in words.

export function describeAgeAndGames(profile: Profile, cards: GameTile[]): string {
  const shown = cards.filter((card) => !isHiddenFor(profile, card)).map(({ title }) => title());
  const age = AGES.find((known) => known === profile.age);
  return sentences(
    age !== undefined && t(`games.aged.${age}`),
    shown.length === cards.length
      ? t('games.all')
      : t('games.some', { count: shown.length, games: formatList(shown) }),
  );
}

/** `whenFree` is said of a child who has no tables set. */
export function describeTables(profile: Profile, whenFree?: string): string {
  const { tables, answerSeconds } = learningOf(profile);
  return sentences(
    tables.length > 0 ? t('tables.set', { tables: formatList(tables.map(formatNumber), 'unit') }) : whenFree,
    answerSeconds === null && t('tables.unlimited'),
    answerSeconds !== null &&
      answerSeconds !== ANSWER_SECONDS[0] &&
      t('tables.longer', { seconds: answerSeconds }),
  );
}

export function levelFixedIn(card: GameCard, { fixedLevels }: Profile): Level | undefined {
  return card.levels?.all.find(({ id }) => id === own(fixedLevels, card.id));
}

export function describeAll(profile: Profile, cards: GameCard[]): string {
  const levels = cards.map((card) => {
    const level = levelFixedIn(card, profile);
    return level && t('grownUps.fixedAt', { game: card.title(), level: level.name() });
  });
  return sentences(describeAgeAndGames(profile, cards), describeTables(profile), ...levels);
}
