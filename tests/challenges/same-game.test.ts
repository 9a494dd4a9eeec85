import { describe, expect, it } from 'vitest';
import { bodyOf, FRIEND, started } from './phones.ts';
import { challengeResult } from '../../src/challenges/result.ts';
import { CHALLENGERS } from '../../src/shell/challengers.ts';
import { becomeDevice, dump, fileOf, restoreFile } from '../backup/device.ts';
import { result, save } from '../backup/samples.ts';
import { finished, MATCHES, OWN_DECK } from './matches.ts';
import { playOut } from './play.ts';

const SEEDS = [0, 5, 77_778, 2 ** 22 - 1];

/** Dice go on for as long as a player's grid has room, so two lists of them agree as far as both go. */
function expectSame(game, theirs, senders) {
  const length = game === 'array' ? Math.min(theirs.length, senders.length) : Infinity;
  expect(length).toBeGreaterThan(2);
  expect(theirs.slice(0, length)).toEqual(senders.slice(0, length));
}

describe.each(Object.keys(MATCHES))('%s', (kind) => {
  const { game, hasNoCode = false } = MATCHES[kind];

  it('gives a friend who plays otherwise the same game, by link and by code', async () => {
    for (const seed of SEEDS) {
      const played = finished(kind, seed);
      const body = await bodyOf(played);
      expect(body.code === undefined).toBe(hasNoCode);
      for (const sent of hasNoCode ? [body] : [body, { typed: body.code.toLowerCase() }]) {
        const { state } = await started(sent);
        expectSame(game, playOut(game, state, { whim: seed + 1 }).given, played.given);
      }
    }
  });

  it('names nobody', async () => {
    expect(JSON.stringify(await bodyOf(finished(kind)))).not.toMatch(/Wilhelmina|Ottoline|-id/);
  });

  it('can be passed on, with the same deal and code', async () => {
    const body = await bodyOf(finished(kind));
    const { state, seed, challenge } = await started(body);
    const passedOn = await bodyOf({ game, seat: 0, seed, ...playOut(game, state) }, challenge.code);
    expect(passedOn.code).toBe(body.code);
    const [first, second] = [await started(body), await started(passedOn)];
    expect(playOut(game, second.state).given).toEqual(playOut(game, first.state).given);
  });
});

describe('the ending', () => {
  const endingOf = async (kind, change) => {
    const body = await bodyOf(finished(kind));
    const begun = await started({ ...body, rival: { ...body.rival, ...change(body.rival) } });
    const { state } = playOut(begun.game, begun.state, { whim: 5 });
    return challengeResult(await CHALLENGERS.get(begun.game)(), { ...begun, state });
  };

  it.each(['Array, alone', 'Array, with tables', 'Memory', 'Beat the clock', 'Trivia'])(
    'of %s is a tie after the very same moves',
    async (kind) => {
      const { standing, own, theirs } = await endingOf(kind, () => ({}));
      expect([standing, own]).toEqual(['level', theirs]);
    },
  );

  it('goes to more right answers, and to fewer turns', async () => {
    const oneMore = ({ score }) => ({ score: score + 1 });
    expect((await endingOf('Trivia', oneMore)).standing).toBe('behind');
    expect((await endingOf('Memory', oneMore)).standing).toBe('ahead');
  });

  it('compares nothing after a short code, which holds no score', async () => {
    const begun = await started({ typed: (await bodyOf(finished('Memory'))).code });
    expect(challengeResult(await CHALLENGERS.get('memory')(), begun)).toBeUndefined();
  });
});

it('leaves a match that was in progress waiting behind it', async () => {
  const saves = [save('mine', [FRIEND], { game: 'memory' })];
  await started(await bodyOf(finished('Memory')), FRIEND, { saves });
  expect(JSON.stringify((await dump()).setAside)).toContain('"matchId":"mine"');
});

it('adds no deck, and counts towards one that the friend has too', async () => {
  const body = await bodyOf(finished('Trivia, with an own deck'));
  expect((await started(body)).state.round.deckId).not.toBe(OWN_DECK.id);
  expect((await dump()).decks).toEqual({});
  const { state } = await started(body, FRIEND, { decks: [{ ...OWN_DECK, id: 'theirs' }] });
  expect(state.round.deckId).toBe('theirs');
});

it('sets no best and no ranked score, also after a restore', async () => {
  const scored = (id, score, more) => {
    const played = result(id, [FRIEND], more);
    return { ...played, seats: [{ ...played.seats[0], score }] };
  };
  const device = {
    profiles: [FRIEND],
    results: [scored('own', 0), scored('sent', 1, { isChallenge: true })],
  };
  for (const fill of [
    () => becomeDevice(device),
    () => becomeDevice().then(() => restoreFile(fileOf(device))),
  ]) {
    await fill();
    const { totals, scores } = await dump();
    expect(totals['friend/trivia'].variants.space).toMatchObject({ best: 0, asked: 2 });
    expect(Object.values(scores).map(({ score }) => score)).toEqual([0]);
  }
});
