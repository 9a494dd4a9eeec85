import {
  currentTurn,
  finishedTurns,
  holdWins,
  playerOf,
  type PigState,
} from '../../../machines/pig/rules.ts';
import { at } from '../../../machines/shared/list.ts';
import { sentences } from '../../i18n/format.ts';
import { isolated } from '../../i18n/isolate.ts';
import { t } from './text.ts';

/** What the last player banked. It stays until a person rolls, as a computer would hurry it away. */
export function newsOf(state: PigState): string {
  const last = finishedTurns(state).at(-1);
  const { faces, forfeited } = currentTurn(state);
  const isStale = forfeited || (faces.length > 0 && playerOf(state).kind === 'person');
  if (!last || last.forfeited || isStale) return '';
  return t('prompt.banked', { name: isolated(at(state.seats, last.seat).name), points: last.points });
}

/** What has just been rolled and what to do now, for a match that is not over. */
export function promptFor(state: PigState, isTumbling: boolean): string {
  const player = playerOf(state);
  const name = isolated(player.name);
  const { faces, points, forfeited } = currentTurn(state);
  const face = faces.at(-1);
  const isFirst = faces.length === 1;
  if (forfeited) return t('prompt.forfeited', { name, points });
  if (player.kind === 'computer') {
    if (!face) return t('prompt.thinking', { name });
    return t(isFirst ? 'prompt.robotRolled' : 'prompt.robotRolledMore', { name, face, points });
  }
  if (isTumbling) return t('prompt.rolling');
  if (!face) return t('prompt.roll', { name });
  if (holdWins(state)) return t('prompt.holdWins', { face });
  return t(isFirst ? 'prompt.rolled' : 'prompt.rolledMore', { face, points });
}

/** The voice gives the news once, and leaves the die to rattle. */
export function spokenFor(state: PigState, isTumbling: boolean): string[] {
  if (isTumbling) return [];
  return [sentences(state.faces.length === 0 && newsOf(state), promptFor(state, false))];
}
