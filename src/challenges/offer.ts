import { keepImages } from '../decks/images/stored-images.ts';
import { isHiddenFor } from '../match/hidden-games.ts';
import { startMatch } from '../match/start-match.ts';
import type { Profile } from '../storage/schema.ts';
import { readBody, type Challenge } from './body.ts';
import type { Challengers, Invitation } from './challenger.ts';
import { refusalByGrownUp } from './refusals.ts';

/** A challenge that this player may take up. */
export type Offer = Challenge & Invitation<unknown>;

/** Stores nothing. Rejects with `CannotStart`, which names the cause. */
export async function offerFor(player: Profile, body: unknown, challengers: Challengers): Promise<Offer> {
  const challenge = await readBody(body, challengers);
  const { challenger, deal, rival } = challenge;
  const { card } = challenger.game;
  if (isHiddenFor(player, card)) throw refusalByGrownUp('hidden', card);
  return { ...challenge, ...(await challenger.invite(deal, player, rival)) };
}

export async function takeUp(player: Profile, offer: Offer): Promise<void> {
  const { challenger, options, seed, arrange, images, rival, code } = offer;
  await keepImages(images);
  const challenge = { ...(rival && { rival }), ...(code && { code }) };
  await startMatch({ game: challenger.game, player, plan: options, seed, arrange, notes: { challenge } });
}
