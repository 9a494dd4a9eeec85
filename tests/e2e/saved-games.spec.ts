import { pigLogic } from '../../machines/pig/logic.ts';
import { profile, save, seatOf, START } from '../backup/samples.ts';
import { GAMES } from '../games.ts';
import { computer } from '../machines/table.ts';
import { button, expect, match, resultsStored, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { ADA, openWith } from './planted.ts';
import { expectTidy } from './tidy.ts';

const BO = profile('bo', 'Bo', { avatar: 'owl', createdAt: START + 1 });

/** The first player has banked `points` twice over, and is about to roll. */
function race(points, players, more = {}) {
  const seats = [...players.map(seatOf), computer('easy')].slice(0, 2);
  const dealt = pigLogic.begin({ goal: 30, coach: false }, seats, 1, 0);
  const writer = `sitting-${points}`;
  const state = { ...dealt, turns: [[points, points], [1]] };
  return save(`race-${points}`, players, { writer, trail: [[writer, 3]], revision: 4, state, ...more });
}

const firstScore = (page) => page.locator('.score .seat b').first();
const waitingAtHome = (page) => page.getByRole('link', { name: 'Continue' });

async function changeSettings(page, settings) {
  await page.evaluate(
    (json) => localStorage.setItem('pocket-playroom:settings', json),
    JSON.stringify(settings),
  );
  await page.goto('./');
}

test('the other way that a match went is continued from its screen, an ending or the setup', async ({
  page,
}) => {
  const nearlyWon = race(6, [ADA], { matchId: 'race-2' });
  nearlyWon.state.faces = [6, 6, 6];
  await openWith(page, 'pig', { saves: [race(2, [ADA])], waiting: [nearlyWon] });
  await button(page, '1 other saved game').waitFor();
  await expectTidy(page, 'a match with another saved game');
  await button(page, '1 other saved game').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Last played' })).toContainText(
    /Ada 12 points.*Robo 0 points.*6 rolls.*Last played.*202[45]/,
  );
  await expectAccessible(page);
  await button(page, 'Continue this game').click();
  await expect(firstScore(page)).toHaveText('12');

  await button(page, 'Hold').click();
  await button(page, 'Play again').waitFor();
  await expect(button(page, '1 other saved game')).toBeVisible();
  await button(page, 'New game').click();
  await button(page, 'Continue a saved game').click();
  await button(page, 'Continue this game').click();
  await expect(firstScore(page)).toHaveText('4');
  await expect(page.getByRole('button', { name: 'saved game' })).toHaveCount(0);

  await button(page, 'New game').click();
  await button(page, 'Yes, start again').click();
  await resultsStored(page, 2);
  await page.goto('./#/');
  await expect(page.getByRole('link', { name: 'Pig' })).not.toContainText('Continue');
});

test('a shared match waits for both children, and the second can keep it and start their own', async ({
  page,
}) => {
  await openWith(page, '', { profiles: [BO, ADA], saves: [race(3, [ADA, BO])] });
  await expect(waitingAtHome(page)).toHaveText([/Pig/]);
  await waitingAtHome(page).click();
  await expect(firstScore(page)).toHaveText('6');
  await button(page, 'Roll').click();
  const owners = async () => (await storedRows(page, 'saves')).map((row) => [row.profileId, row.revision]);
  await expect.poll(owners).toEqual([['ada', 5]]);

  await button(page, 'New game').click();
  await button(page, 'Keep it for later, and start my own').click();
  await button(page, 'Start').click();
  await expect(button(page, '1 other saved game')).toBeVisible();
  await expect(match(page)).toContainText('Robo');
  expect(await storedRows(page, 'results')).toEqual([]);

  await changeSettings(page, { playerId: ADA.id });
  await waitingAtHome(page).click();
  await expect(firstScore(page)).toHaveText('6');
});

test('home shows a waiting save and an unfinished round, and says when every game is hidden', async ({
  page,
}) => {
  await openWith(page, 'practice', { waiting: [race(2, [ADA])] });
  await button(page, 'Start').click();
  await match(page).waitFor();
  await page.goto('./#/');
  await expect(waitingAtHome(page)).toHaveText([/Pig/, /Practice/]);
  await expectAccessible(page);

  await changeSettings(page, { playerId: ADA.id, hiddenGames: GAMES });
  await expect(page.getByRole('main')).toContainText('The games are hidden.');
  await page.getByRole('main').getByRole('link', { name: 'Grown-ups' }).click();
  await expect(page).toHaveURL(/#\/grown-ups$/);
});
