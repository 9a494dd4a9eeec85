import { beforeEach, expect, test } from 'vitest';
import { isHiddenFor } from '../../src/match/hidden-games.ts';
import { withAge } from '../../src/profiles/age.ts';
import { hideForEveryone } from '../../src/profiles/choose-games.ts';
import { TILES } from '../../src/shell/tiles.ts';
import { profiles, refreshProfiles } from '../../src/storage/profiles.ts';
import { changeSettings } from '../../src/storage/settings.ts';
import { becomeDevice, fileOf, restoreFile } from '../backup/device.ts';
import { profile } from '../backup/samples.ts';

const hiddenFor = (player) => TILES.filter((tile) => isHiddenFor(player, tile)).map(({ id }) => id);
const shownTo = (player) => TILES.filter((tile) => !isHiddenFor(player, tile)).map(({ id }) => id);

beforeEach(() => becomeDevice());

test('a child under five has Memory, Trivia and what a grown-up adds, which cannot be Stake', () => {
  expect(shownTo({ age: 'under-5' })).toEqual(['memory', 'trivia']);
  expect(shownTo({ age: 'under-5', hiddenGames: { pig: false, stake: false } })).toEqual([
    'pig',
    'memory',
    'trivia',
  ]);
  for (const age of [undefined, '5-to-7', '8-and-up']) expect(hiddenFor({ age })).toEqual([]);
});

test("an old backup's hidden games hold for each child until a grown-up chooses otherwise", async () => {
  await restoreFile(fileOf({ settings: { hiddenGames: ['stake', 'memory'] } }));
  expect(hiddenFor({})).toEqual(['stake', 'memory']);
  expect(shownTo({ age: 'under-5' })).toEqual(['trivia']);
  expect(hiddenFor({ hiddenGames: { stake: false, pig: true } })).toEqual(['pig', 'memory']);
});

test.each([[null], ['pig'], [7], [['pig']], [{ pig: 'yes' }]])(
  '%j as an age or as hidden games is no choice',
  (odd) => {
    changeSettings({ hiddenGames: ['stake'] });
    expect(hiddenFor({ age: odd, hiddenGames: odd })).toEqual(['stake']);
  },
);

test('a switch for everyone takes back the exceptions to it', async () => {
  await becomeDevice({
    profiles: [profile('ada', 'Ada', { hiddenGames: { stake: false, pig: true } }), profile('ben', 'Ben')],
  });
  await refreshProfiles();
  await hideForEveryone('stake', true);
  expect(profiles.get().map(hiddenFor)).toEqual([['pig', 'stake'], ['stake']]);
  await hideForEveryone('pig', false);
  expect(profiles.get().map(hiddenFor)).toEqual([['stake'], ['stake']]);
});

test('remembered choices give way to a new age, but not to the same one or to none', () => {
  const ada = profile('ada', 'Ada', { age: '8-and-up', choices: { memory: { level: 'insane' } } });
  const choicesAt = (age) => ({ ...ada, ...withAge(ada, age) }).choices;
  expect(['5-to-7', '8-and-up', undefined].map(choicesAt)).toEqual([{}, ada.choices, ada.choices]);
});

test('a game that was switched off and on again is not added when a child becomes under five', () => {
  changeSettings({ hiddenGames: ['memory'] });
  const ada = profile('ada', 'Ada', { hiddenGames: { pig: false, memory: false } });
  expect(shownTo({ ...ada, ...withAge(ada, 'under-5') })).toEqual(['memory', 'trivia']);
});
