import { stakeLogic } from '../../machines/stake/logic.ts';
import { historyOf, placeBet } from '../../machines/stake/rules.ts';
import { button, expect, fixSeed, radio, reach, said, storedRows, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { openWith } from './planted.ts';
import { bet, cashOut, wagerField, wallet } from './players/stake.ts';
import { aboutToRoll, resumeWith, savedMatch, seedRolling } from './saved-match.ts';
import { VIEWS } from './tidy.ts';
import { expectClearToast } from './toast.ts';

const outcomes = async (page) => (await storedRows(page, 'results')).map(({ seats }) => seats[0].outcome);

const pile = (page) => page.locator('.stake-pile use');
const endingPicture = (page) => page.locator('.finale > .picture use');

/** Runs in the page, and counts a picture's dots. */
function drawnOdds(picture) {
  const dots = (kind) => picture.querySelector(kind).getAttribute('d').split('M').length - 1;
  return `${dots('.winning')} in ${dots('.winning') + dots('.losing')}`;
}

/** Runs in the page. The fingertip is near the top of the hand's picture. */
function isUnderHand(control) {
  const hand = document.querySelector('.hand .picture').getBoundingClientRect();
  return (
    document.elementFromPoint(hand.x + hand.width * 0.42, hand.y + 4)?.closest('input, button') === control
  );
}

/** `faces` are the wallet's first throws. */
async function start(page, ...faces) {
  await fixSeed(page, seedRolling(...faces));
  await openWith(page, 'stake');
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
  for (const [alike, about, ways, largest] of [
    [2, '7 in 10', 936, 5],
    [4, '1 in 200', 6, 2],
    [3, '1 in 10', 126, 3],
  ]) {
    await radio(page, `${alike} Alike`).check();
    await expect(radio(page, `${alike} Alike`)).toHaveAccessibleDescription(
      `about ${about} (${ways} in 1,296)`,
    );
    expect(
      await page
        .locator('.stake-odds')
        .nth(alike - 2)
        .evaluate(drawnOdds),
    ).toBe(about);
    await button(page, `Most ${largest}`).click();
    await expect(said(page)).toHaveText(
      `${alike} Alike wins about ${about} throws. You would win or lose ${largest * alike} coins.`,
    );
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
    const all = (selector) => document.querySelectorAll(selector);
    return {
      state: go.closest('[data-game]').dataset.state,
      wallet: all('.stake-wallet b')[0].textContent,
      pile: all('.stake-pile use').length,
      giveaways: all('.matched, .glad, .sorry, .stake-flying, .toaster > *').length,
    };
  });
  expect(inTheAir).toEqual({ state: 'tumbling', wallet: '10', pile: 10, giveaways: 0 });
  await expect(page.getByRole('status')).toHaveText('Rolled 3, 3, 3, 5. Won 9 coins');
  await expect(wallet(page)).toHaveText('19');
  await expect(pile(page)).toHaveCount(19);
  await expect(page.locator('.stake-flying')).toHaveCount(9);
  await expect(said(page)).toHaveText('3 dice matched. 3 Alike wins about 1 in 10 throws.');
  await expect(wagerField(page)).toHaveValue('');
  await expect(page.getByRole('img', { name: 'Die showing 3' })).toHaveCount(3);
});

test('the hand leads a first bet, its toast lies over no control, and Cash out can be refused', async ({
  page,
}) => {
  await page.clock.install();
  await start(page, 1, 2, 3, 4);
  for (const control of [radio(page, '2 Alike'), button(page, 'More'), button(page, 'Go')]) {
    await expect.poll(() => control.evaluate(isUnderHand)).toBe(true);
    if (await control.evaluate((one) => one.matches('.primary')))
      await page.clock.pauseAt(Date.now() + 60_000);
    await control.click();
  }
  await page.clock.runFor(100);
  await expect(page.getByRole('status')).toHaveText('Rolled 1, 2, 3, 4. Lost 2 coins');
  await expect(page.locator('.hand')).toHaveCount(0);
  await expectClearToast(page, VIEWS);
  await page.clock.runFor(4000);
  await expect(page.getByRole('status')).toBeEmpty();
  await page.clock.resume();

  await radio(page, '3 Alike').check();
  await wagerField(page).fill('2');
  await button(page, 'Cash out').click();
  await expect(page.getByRole('dialog')).toContainText('ends this game, with 8 coins');
  await expectAccessible(page);
  await button(page, 'No, keep playing').click();
  await expect(said(page)).toHaveText('3 Alike wins about 1 in 10 throws. You would win or lose 6 coins.');
  await cashOut(page);
  await expect(endingPicture(page)).toHaveAttribute('href', /#chart-decreasing$/);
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
      await expect(said(page)).toContainText('You would win or lose 2 coins.');
      await expect(wallet(page)).toHaveText('10');
    });

    await test.step('the wallet is played and cashed out by keyboard', async () => {
      await wagerField(page).clear();
      await button(page, 'Go').focus();
      for (let stop = 0; stop < 4; stop++) await page.keyboard.press('Shift+Tab');
      await page.keyboard.type(' 2 \n');
      await expect(said(page)).toHaveText('2 dice matched. 2 Alike wins about 7 in 10 throws.');
      // On a touch screen the field gives up the focus, which puts the phone's keyboard away.
      await expect(button(page, 'Go')).toBeFocused();
      await page.keyboard.press('Shift+Tab');
      await page.keyboard.press('Enter');
      // A second Enter only closes the question.
      await page.keyboard.press('Enter');
      await expect(button(page, 'Cash out')).toBeFocused();
      for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
      await expect(said(page)).toHaveText('A win: you finish 4 coins up.');
      await expect(page.getByText('You cashed out')).toHaveCount(1);
      await expect(endingPicture(page)).toHaveAttribute('href', /#purse$/);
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
  await expect(endingPicture(page)).toHaveAttribute('href', /#money-with-wings$/);
  expect(await page.locator('.finale .stake-odds').evaluate(drawnOdds)).toBe('7 in 10');
  await page.locator('.prize > *').first().waitFor({ state: 'attached' });
  await expect(page.locator('.confetti, .unwrapping')).toHaveCount(0);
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
  await expect(endingPicture(page)).toHaveAttribute('href', /#bank$/);
  await expect(wallet(page)).toHaveText((rich.balance + 500_000).toLocaleString('en-GB'));
  await expect.poll(async () => (await outcomes(page)).sort()).toEqual(['loss', 'win']);
});

test('trying it 1,000 times leaves no trace, and the history pages through thousands of bets', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await fixSeed(page, 5);
  await openWith(page, 'stake');
  await expect(button(page, 'Start')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expect.poll(() => savedMatch(page, 'stake')).toBeDefined();
  await button(page, 'How to play').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  const before = await savedMatch(page, 'stake');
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
  await cashOut(page);
  await expect(said(page)).toHaveText('A draw: you finish just as you began.');
  await expect(endingPicture(page)).toHaveAttribute('href', /#balance-scale$/);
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
