import {
  latestPair,
  nextSeat,
  pairsLeft,
  pairsOf,
  type MemoryState,
} from '../../../machines/memory/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { leaderOf } from '../../../machines/shared/summary.ts';
import { isolated } from '../../i18n/isolate.ts';
import { language } from '../../i18n/language.ts';
import { isSameLanguage } from '../../i18n/tags.ts';
import { announceWinner } from '../../match/seating.ts';
import type { Line } from '../../ui/voice/script.ts';
import { nameOf } from './faces.ts';
import { t } from './text.ts';

/** Each line names the card that has just been turned, since a child who cannot read hears it. */
export function promptFor(state: MemoryState, hasJustMatched: boolean): string {
  const { cards, seats, options, seat, up } = state;
  const isSolo = seats.length === 1;
  const [first, second] = up.map((index) => nameOf(at(cards, index), options, 'opening'));
  if (second) {
    if (isSolo) return t('prompt.missed', { name: second });
    return t('prompt.missedThenNext', { name: second, player: isolated(at(seats, nextSeat(state)).name) });
  }
  if (first) return t('prompt.findTwin', { name: first });

  // A pair of numbers goes by its numeral.
  const latest = hasJustMatched && latestPair(state).find(({ parts }) => parts.length === 0);
  if (!latest) return isSolo ? t('prompt.tap') : t('prompt.yourGo', { name: isolated(at(seats, seat).name) });
  const name = nameOf(latest, options);
  const left = pairsLeft(state);
  return isSolo || left === 0 ? t('prompt.pair', { name, left }) : t('prompt.anotherGo', { name });
}

/** A picture from a deck in another language is named alone, by a voice of that language. */
export function foreignName(state: MemoryState, hasJustMatched: boolean): Line[] | undefined {
  const { described } = state.options.deck ?? {};
  const turned = state.up.at(-1);
  const card = turned === undefined ? hasJustMatched && latestPair(state)[0] : at(state.cards, turned);
  if (!described || !card || card.value >= described.pictures) return undefined;
  const isForeign = !isSameLanguage(described.language, language.get());
  return isForeign ? [{ text: nameOf(card, state.options), language: described.language }] : undefined;
}

export function verdictOf(state: MemoryState, isNewBest: boolean): string {
  if (state.seats.length === 1) return t(isNewBest ? 'win.newBest' : 'win.title');
  return announceWinner(state.seats, leaderOf(pairsOf(state)));
}
