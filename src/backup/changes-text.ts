import { isolated } from '../i18n/isolate.ts';
import type { GameCard } from '../match/card.ts';
import type { Change, Changes, Pair } from './changes.ts';
import { gameHiddenBy } from './merge/settings.ts';
import { t } from './restore-text.ts';

/** A game from a newer version has no card here, and goes by its id. */
const titleOf = (game: string, cards: GameCard[]): string =>
  cards.find(({ id }) => id === game)?.title() ?? isolated(game);

/** Undefined if nobody would notice it in this version. */
function describeSetting(
  { key, from, to }: Change & { kind: 'setting' },
  cards: GameCard[],
): string | undefined {
  if (key === 'theme') return t('change.theme', { theme: String(to) });
  if (key === 'muted') return t(to ? 'change.muted' : 'change.unmuted');
  const hidden = cards.find(({ id }) => id === gameHiddenBy(key));
  if (hidden) return t(to ? 'change.hidden' : 'change.shown', { game: hidden.title() });
  const owner = cards.find(({ setting }) => setting?.key === key && (from ?? setting.usual) !== to);
  return owner && t('change.gameSetting', { game: owner.title() });
}

function describeChange(change: Change, cards: GameCard[]): string | undefined {
  if (change.kind === 'setting') return describeSetting(change, cards);
  if ('count' in change) return t(`change.counted.${change.kind}`, { count: change.count });
  const name = isolated(change.name);
  if ('to' in change) return t(`change.named.${change.kind}`, { name, to: isolated(change.to) });
  if ('game' in change) return t(`change.inGame.${change.kind}`, { name, game: titleOf(change.game, cards) });
  return t(`change.of.${change.kind}`, { name });
}

function describePair(pair: Pair, cards: GameCard[]): string {
  const name = isolated(pair.name);
  return pair.kind === 'saves'
    ? t('both.saves', { name, game: titleOf(pair.game, cards), count: pair.count })
    : t('both.decks', { name, to: isolated(pair.to) });
}

export type Lines = Record<keyof Changes, string[]>;

/** They have no tense, since they serve before a restore and after it. */
export function describeChanges({ added, changed, keptBoth }: Changes, cards: GameCard[]): Lines {
  const sections = (['profiles', 'results', 'saves', 'decks', 'tasks', 'scores'] as const).filter(
    (section) => added[section] > 0,
  );
  return {
    added: sections.map((section) => t(`count.${section}`, { count: added[section] })),
    changed: changed.flatMap((change) => describeChange(change, cards) ?? []),
    keptBoth: keptBoth.map((pair) => describePair(pair, cards)),
  };
}
