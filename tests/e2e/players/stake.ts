import { button, radio, reach } from '../app.ts';

export const wallet = (page) => page.getByLabel('Wallet');
export const wagerField = (page) => page.getByRole('textbox', { name: 'Wager' });

const FAR_ENOUGH = 6;

export async function bet(page, wager, alike) {
  await radio(page, `${alike} Alike`).check();
  await wagerField(page).fill(String(wager));
  await button(page, 'Go').click();
}

export async function cashOut(page) {
  await button(page, 'Cash out').click();
  await button(page, 'Yes, cash out').click();
}

/** Makes one move as a person would: a small bet, or cashing out. False when the match is over. */
export async function move(page) {
  if ((await reach(page, 'betting', 'cashedOut', 'broke', 'bankBroken')) !== 'betting') return false;
  // Each bet moves the wallet by 2, so it soon drifts this far from where it began.
  const balance = Number((await wallet(page).textContent()).replace(/\D/g, ''));
  if (Math.abs(balance - 10) >= FAR_ENOUGH) await cashOut(page);
  else await bet(page, 1, 2);
  return true;
}
