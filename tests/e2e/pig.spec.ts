import { pigLogic } from '../../machines/pig/logic.ts';
import { profile, save, seatOf } from '../backup/samples.ts';
import { computer } from '../machines/table.ts';
import { button, expect, fixSeed, radio, said, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { ADA, openWith } from './planted.ts';
import { aboutToRoll, resumeWith, savedMatch, seedRolling } from './saved-match.ts';

const picture = (page, name) => page.getByRole('img', { name, exact: true });
const coach = (page) => page.getByRole('region', { name: 'Chance of winning' });

function openRace(page, facts) {
  const dealt = pigLogic.begin({ goal: 30, coach: false }, [seatOf(ADA), computer('easy')], 1, 0);
  return openWith(page, 'pig', { saves: [save('race', [ADA], { state: { ...dealt, ...facts } })] });
}

test('a game is played to its end by keyboard, and the other player starts the next', async ({ page }) => {
  const holdColour = () => button(page, 'Hold').evaluate((hold) => getComputedStyle(hold).backgroundColor);
  const press = async (name, line) => {
    await expect(button(page, name)).toBeEnabled();
    for (const key of name === 'Hold' ? ['Shift+Tab', 'Enter', 'Tab'] : ['Enter'])
      await page.keyboard.press(key);
    await expect(said(page)).toHaveText(line);
    await expect(page.locator('.actions .primary')).toBeFocused();
  };
  await fixSeed(page, seedRolling(1));
  await openWith(page, 'pig');
  await radio(page, 'Friend').check();
  await radio(page, '30').check();
  await button(page, 'Start').click();
  await expect(said(page)).toHaveText('Ada, roll the die.');

  await test.step('Hold needs a roll, a held Enter is one press, and a reload keeps the 1', async () => {
    await expect(button(page, 'Hold')).toBeDisabled();
    await page.keyboard.down('Enter');
    await expect(button(page, 'Continue')).toBeEnabled();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.reload();
    await expect(said(page)).toHaveText('Oink, a 1! No points for Ada this turn.');
  });

  await resumeWith(page, { turns: [[6, 6, 6, 6], [1]], faces: [4], random: aboutToRoll(1, 2, 3, 6) });
  await expect(picture(page, 'Ada: 24 of 30 banked, 4 at risk')).toBeVisible();
  const ordinary = await holdColour();
  await press('Roll', "Oink, a 1! Ada loses this turn's 4 points.");
  await expect(picture(page, 'Ada: 24 of 30 banked')).toBeVisible();
  await press('Continue', 'Guest, roll the die.');
  await expect(picture(page, 'Die showing 1')).toBeVisible();
  await press('Roll', 'You rolled 2. Roll or hold?');
  await press('Roll', 'You rolled 3, making 5. Roll or hold?');
  await press('Hold', 'Guest banked 5 points. Ada, roll the die.');
  await press('Roll', 'You rolled 6. Hold to win!');
  expect(await holdColour()).not.toBe(ordinary);
  await expectAccessible(page);

  await press('Hold', 'Ada wins!');
  await expect(page.locator('.finale')).toContainText("Guest's best turn: 5 points.");
  await expect(button(page, 'Hold')).toBeDisabled();
  await expect(button(page, 'Roll')).toHaveCount(0);
  await expectAccessible(page);
  await expect.poll(() => storedRows(page, 'results')).toMatchObject([{ game: 'pig', variant: 'goal-30' }]);
  await press('Play again', 'Guest, roll the die.');
});

test('the coach gives both chances, and the look back names the costliest choice', async ({ page }) => {
  await openWith(page, 'pig');
  await radio(page, 'Perfect').check();
  await page.getByText('More choices').click();
  await page.getByRole('checkbox', { name: 'Coach' }).check();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expect(coach(page)).toContainText('53.1% if you roll');
  await resumeWith(page, { faces: [5, 5, 5, 5], random: aboutToRoll(2, 6, 6, 6, 6, 6) });
  await expect(coach(page)).toContainText('if you roll, the better choice');
  await button(page, 'Roll').click();
  await expect(coach(page)).toContainText('if you hold, the better choice');
  await expectAccessible(page);
  await button(page, 'Hold').click();
  await expect(picture(page, 'Ada: 22 of 100 banked')).toBeVisible();
  await expect(said(page)).toHaveText(/Robo banked (24|30) points\. Ada, roll the die\./);

  await resumeWith(page, { options: { goal: 30, coach: false }, turns: [[2], [1]], faces: [6, 6, 6, 6, 6] });
  await button(page, 'Hold').click();
  await button(page, 'Look back').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('On turn 1, Ada held with 2 points. One more roll was worth the risk.');
  await expect(dialog.getByRole('row', { name: 'Turn Ada Robo' })).toHaveCount(1);
  await expect(dialog.getByRole('row', { name: 'Start 57% 43%' })).toHaveCount(1);
  await expect(dialog.getByRole('row', { name: '2 100% 0%' })).toHaveCount(1);
  await expectAccessible(page);
});

test('four play: a profile, a guest and a computer, with no Perfect and no coach', async ({ page }) => {
  await openWith(page, 'pig', {
    profiles: [ADA, profile('ben', '<b>Ben', { createdAt: ADA.createdAt + 1 })],
  });
  await radio(page, 'Perfect').check();
  await radio(page, '30').check();
  await page.getByText('More choices').click();
  await radio(page.getByRole('group', { name: 'Player 3' }), '<b>Ben').check();
  const fourth = page.getByRole('group', { name: 'Player 4' });
  await expect(radio(fourth, '<b>Ben')).toHaveCount(0);
  await radio(fourth, 'Guest').check();
  await expect(radio(page, 'Perfect')).toBeDisabled();
  await expect(page.getByRole('checkbox', { name: 'Coach' })).toHaveCount(0);
  await button(page, 'Start').click();
  await expect(page.locator('.seat bdi')).toHaveText(['Ada', 'Robo', '<b>Ben', 'Guest']);
  await expect(picture(page, 'Guest: 0 of 30 banked')).toBeVisible();
  await expect.poll(async () => (await savedMatch(page, 'pig'))?.state.seats[1].level).toBe('steady');
  await button(page, 'How to play').click();
  await expectAccessible(page);
  await button(page, 'Close').click();

  await resumeWith(page, { turns: [[2], [6, 6, 6, 6, 4], [3]], faces: [5], random: aboutToRoll(1, 2) });
  await button(page, 'Hold').click();
  await expect(said(page)).toHaveText('Guest banked 5 points. Ada, roll the die.');
  await button(page, 'Roll').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'Robo wins!' })).toBeVisible();
  await expect(button(page, 'Look back')).toHaveCount(0);
  await button(page, 'Leaderboard').click();
  await expect(page.getByRole('dialog')).toContainText('<b>Ben');
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();
});

test("a loss is shown once, with what went well, and Look back counts the child's own turns", async ({
  page,
}) => {
  // Robo starts. Both roll a 1 eight times, and then Ada holds too soon.
  const turns = [...Array(17).fill([1]), [2]];
  await openRace(page, { starter: 1, turns, faces: [6, 6, 6, 6, 6] });
  await expect(said(page)).toHaveText('Robo wins!');
  const widths = await page.getByText('Robo wins!').evaluateAll((all) => all.map((one) => one.offsetWidth));
  expect.soft(widths.filter((width) => width > 1)).toHaveLength(1);
  await expect(page.locator('.finale')).toContainText("Ada's best turn: 2 points.");
  await button(page, 'Look back').click();
  await expect(page.getByRole('dialog')).toContainText('On turn 9, Ada held with 2 points.');
  await expect(page.getByRole('rowheader').last()).toHaveText('10');
});

test('players left over from a larger game are in view, and Computer sends them home', async ({ page }) => {
  const choices = { pig: { opponent: 'friend', extras: ['robot'] } };
  await openWith(page, 'pig', { profiles: [profile('ada', 'Ada', { choices })] });
  await expect.soft(page.getByText('3 players: Ada, Guest and Robo.')).toBeInViewport();
  await expect.soft(radio(page.getByRole('group', { name: 'Player 3' }), 'Robot')).toBeChecked();
  await radio(page, 'Computer').check();
  await expect(radio(page, 'Perfect')).toBeEnabled();
  await button(page, 'Start').click();
  await expect(page.locator('.seat bdi')).toHaveText(['Ada', 'Robo']);
});

for (const [age, goal] of [
  ['5-to-7', '50'],
  ['8-and-up', '100'],
]) {
  test(`a child aged ${age} races to ${goal}`, async ({ page }) => {
    await openWith(page, 'pig', { profiles: [profile('ada', 'Ada', { age })] });
    for (const name of [goal, 'Computer', 'Easy']) await expect(radio(page, name)).toBeChecked();
  });
}

test('a child under five races to 30 at once, with no players left over', async ({ page }) => {
  const more = { age: 'under-5', hiddenGames: { pig: false }, choices: { pig: { extras: ['robot'] } } };
  await openWith(page, 'pig', { profiles: [profile('ada', 'Ada', more)] });
  await expect(picture(page, 'Ada: 0 of 30 banked')).toBeVisible();
  await expect(page.locator('.seat bdi')).toHaveText(['Ada', 'Robo']);
});

test('the hand shows Hold, and with reduced motion faces change while nothing flies', async ({ page }) => {
  await openRace(page, { faces: [6], random: aboutToRoll(6, 1) });
  await button(page, 'Roll').click();
  await expect(page.locator('.pig')).toHaveAttribute('data-mood', 'uneasy');
  const hold = await button(page, 'Hold').boundingBox();
  await expect
    .poll(async () => (await page.locator('.hand svg').boundingBox()).x)
    .toBeLessThan(hold.x + hold.width);
  await button(page, 'Hold').click();
  await expect(page.locator('.seat .robo')).toHaveAttribute('data-mood', 'dismayed');
  await expect(said(page)).toHaveText('Ada, roll the die.');
  await expect(page.locator('.hand, [data-points]')).toHaveCount(0);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('banked points fly to the score, and not again on resuming', async ({ page }) => {
    const flown = page.locator('.flying-score [data-points]');
    await openRace(page, {
      seats: [seatOf(ADA), { ...seatOf(ADA), name: 'Bo', profileId: null }],
      faces: [6, 6],
    });
    await button(page, 'Hold').click();
    await expect(flown).toHaveAttribute('data-points', '+12');
    await expect.poll(async () => (await savedMatch(page, 'pig'))?.state.turns).toHaveLength(1);
    await page.reload();
    await expect(page.locator('.seat b')).toHaveText(['12', '0']);
    await expect(flown).toHaveCount(0);
  });
});
