import { stakeLogic } from '../../machines/stake/logic.ts';
import { historyOf, placeBet } from '../../machines/stake/rules.ts';
import { arrive, button, expect, fixSeed, radio, reach, said, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { bet, wagerField, wallet } from './players/stake.ts';
import { aboutToRoll, resumeWith, savedMatch, seedRolling } from './saved-match.ts';

const outcomes = async (page) => (await storedRows(page, 'results')).map(({ seats }) => seats[0].outcome);

/** `faces` are the wallet's first throws. */
async function start(page, ...faces) {
  await fixSeed(page, seedRolling(...faces));
  await arrive(page, 'stake');
  await button(page, 'Start').click();
  await reach(page, 'betting');
}

/** A wallet after bets on 2 Alike, until `wagerFor` gives none. */
function played(wagerFor) {
  let state = stakeLogic.begin({}, [], 3, 0);
  for (let wager; (wager = wagerFor(state));) state = placeBet(state, wager, 2);
  return { bets: state.bets, balance: state.balance };
}

test('each choice shows its odds and limit, each bad wager is explained, and a good one is paid', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await start(page, 3, 3, 3, 5);
  for (const [alike, ways, largest] of [
    [2, 936, 5],
    [4, 6, 2],
    [3, 126, 3],
  ]) {
    await radio(page, `${alike} Alike`).check();
    await expect(radio(page, `${alike} Alike`)).toHaveAccessibleDescription(`${ways} in 1,296`);
    await button(page, `Most ${largest}`).click();
    await expect(said(page)).toHaveText(`You would win or lose ${largest * alike} coins.`);
  }

  for (const [wager, message] of [
    ['', 'is empty'],
    ['1,000', 'the most you can wager is 3'],
    ['0', 'Zero is no wager'],
    ['-1', 'Leave out the minus'],
    ['1.5', 'Use a whole number'],
    ['<b>two', "isn't a number"],
    ['4', 'On 3 Alike, the most you can wager is 3'],
  ]) {
    await wagerField(page).fill(wager);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(wagerField(page)).toHaveValue(wager);
  }
  await expectAccessible(page);
  expect(await savedMatch(page, 'stake')).toMatchObject({ state: { balance: 10, bets: [] } });

  await wagerField(page).fill('3');
  const inTheAir = await button(page, 'Go').evaluate(async (go) => {
    go.click();
    await new Promise((resolve) => setTimeout(resolve));
    return [go.closest('[data-game]').dataset.state, document.querySelector('.stake-wallet b').textContent];
  });
  expect(inTheAir).toEqual(['tumbling', '10']);
  await expect(page.getByRole('status')).toHaveText('Rolled 3, 3, 3, 5. Won 9 coins');
  await expect(wallet(page)).toHaveText('19');
  await expect(wagerField(page)).toHaveValue('');
  await expect(page.getByRole('img', { name: 'Die showing 3' })).toHaveCount(3);
});

test.describe('with double taps guarded', () => {
  test.use({ waitsOutDoubleTaps: false });

  test('the steppers count every tap, and only a real Enter places a wager', async ({ page }) => {
    await start(page, 6, 2, 6, 1);
    await expect(button(page, 'Go')).toBeFocused();
    await expect(page.locator('.tap-cover')).toHaveCount(0);
    await button(page, 'More').click({ clickCount: 7 });
    await expect(wagerField(page)).toHaveValue('5');
    await button(page, 'Fewer').dblclick();
    await expect(wagerField(page)).toHaveValue('3');

    await test.step('the Enter that confirms an input method’s choice places none', async () => {
      const session = await page.context().newCDPSession(page);
      const enter = (windowsVirtualKeyCode) =>
        session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode });
      await wagerField(page).clear();
      await session.send('Input.imeSetComposition', { text: '1', selectionStart: 1, selectionEnd: 1 });
      await enter(13);
      await session.send('Input.insertText', { text: '1' });
      // Safari ends the composition first, and marks the key with this code.
      await enter(229);
      await expect(said(page)).toHaveText('You would win or lose 2 coins.');
      await expect(wallet(page)).toHaveText('10');
    });

    await test.step('the wallet is played and cashed out by keyboard', async () => {
      await wagerField(page).clear();
      await button(page, 'Go').focus();
      for (let stop = 0; stop < 4; stop++) await page.keyboard.press('Shift+Tab');
      await page.keyboard.type(' 2 \n');
      await expect(said(page)).toHaveText('2 dice matched. Won 4 coins, so you have 14.');
      // On a touch screen the field gives up the focus, which puts the phone's keyboard away.
      await expect(button(page, 'Go')).toBeFocused();
      await page.keyboard.press('Shift+Tab');
      await page.keyboard.press('Enter');
      await expect(said(page)).toContainText('A win, with 14 coins.');
      await expect(page.locator('.finale')).toContainText('You finish with 14 coins: 4 coins up.');
      await expect.poll(() => outcomes(page)).toEqual(['win']);
    });
  });
});

test('a reload cannot undo a loss, and a wallet ends with too few coins or a million', async ({ page }) => {
  await start(page, 1, 2, 3, 4);
  await bet(page, 4, 2);
  await page.reload();
  await expect(wallet(page)).toHaveText('2');
  await bet(page, 1, 3);
  await expect(page.getByRole('alert')).toHaveText('3 Alike needs at least 3 coins in your wallet.');
  await resumeWith(page, { random: aboutToRoll(1, 2, 3, 4) });
  await bet(page, 1, 2);
  await reach(page, 'broke');
  await expect(button(page, 'Cash out')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'History').click();
  await expect(page.getByRole('table', { name: 'Balance after each bet' })).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Leaderboard').click();
  await expect(page.getByRole('dialog')).toContainText('Out of coins');
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Play again').click();
  await expect(wallet(page)).toHaveText('10');
  const rich = played(({ balance }) => balance < 600_000 && Math.ceil(balance / 8));
  await resumeWith(page, { ...rich, random: aboutToRoll(2, 2, 4, 5) });
  await bet(page, '250,000', 2);
  await reach(page, 'bankBroken');
  await expect(wallet(page)).toHaveText((rich.balance + 500_000).toLocaleString('en-GB'));
  await expect.poll(async () => (await outcomes(page)).sort()).toEqual(['loss', 'win']);
});

test('trying it 1,000 times leaves no trace, and the history pages through thousands of bets', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await fixSeed(page, 5);
  await arrive(page, 'stake');
  await expect(button(page, 'Start')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await button(page, 'How to play').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const before = await savedMatch(page, 'stake');
  expect(before).toBeDefined();
  await button(page, 'Try it 1,000 times').click();
  await expect(dialog).toContainText('The odds expect about 722.');
  await radio(page, 'Three').check();
  await button(page, 'Run it again').click();
  await expect(dialog).toContainText(
    /about 97\. That ends [\d,]+ coins down\. Expected: about 2,417 coins down\./,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await savedMatch(page, 'stake')).toEqual(before);
  await button(page, 'Cash out').click();
  await expect(said(page)).toContainText('A draw, with 10 coins.');
  await expect
    .poll(() => storedRows(page, 'results'))
    .toMatchObject([{ seats: [{ outcome: 'draw', rolls: [] }] }]);

  await button(page, 'Play again').click();
  const long = played(({ bets }) => bets.length < 5000 && 1);
  await resumeWith(page, long);
  await button(page, 'History').click();
  const bets = page.locator('.stake-history');
  await expect(bets).toContainText('Bets 4,981 to 5,000 of 5,000');
  const points = page.locator('.chart tbody tr');
  expect(await points.count()).toBeLessThanOrEqual(100);
  await expect(points.last()).toHaveText(`5,000${long.balance.toLocaleString('en-GB')}`);
  await button(page, 'Older').click();
  await expect(bets).toContainText('Bets 4,961 to 4,980');
  await button(page, 'Oldest').click();
  const [first] = historyOf(long);
  await expect(bets.locator('tr').last()).toContainText(`Rolled ${first.faces.join(', ')}.`);
  await expect(bets.locator('tr').last()).toContainText(`now ${first.balance}`);
});
