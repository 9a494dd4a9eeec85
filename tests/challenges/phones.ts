import '../decks/served.ts';
import { vi } from 'vitest';
import { writeBody } from '../../src/challenges/body.ts';
import { offerFor, takeUp } from '../../src/challenges/offer.ts';
import { CHALLENGERS } from '../../src/shell/challengers.ts';
import { profiles } from '../../src/storage/profiles.ts';
import { becomeDevice, dump } from '../backup/device.ts';
import { profile } from '../backup/samples.ts';
import { OWN_DECK, SENDER } from './matches.ts';
import { LOGICS } from './play.ts';

vi.stubGlobal('location', {});

export const FRIEND = profile('friend', 'Bo');

async function becomePhoneOf(player, more = {}) {
  await becomeDevice({ profiles: [player], ...more });
  profiles.set([player]);
}

/** What the sender's phone hands to a link. */
export async function bodyOf(played, code) {
  await becomePhoneOf(SENDER, { decks: [OWN_DECK] });
  return JSON.parse(JSON.stringify(await writeBody(await CHALLENGERS.get(played.game)(), played, code)));
}

export async function offerOn(body, player = FRIEND, more = {}) {
  await becomePhoneOf(player, more);
  return offerFor(player, body, CHALLENGERS);
}

/** The save that Start leaves on the friend's phone, with its state as a launch reads it. */
export async function started(body, player = FRIEND, more = {}) {
  const offer = await offerOn(body, player, more);
  await takeUp(player, offer);
  const save = (await dump()).saves[`${player.id}/${offer.challenger.game.card.id}`];
  return { ...save, state: LOGICS[save.game].parse(save.state, save.version) };
}
