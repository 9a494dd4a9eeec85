import { productAskedIn } from '../profiles/number-words.ts';
import { button } from './app.ts';

export const gate = (page) => page.getByRole('dialog', { name: 'For grown-ups' });

/** The answer to the sum that is showing, as its button is named. */
export async function gateAnswer(page) {
  const question = await gate(page).getByText('What is').textContent();
  return String(productAskedIn(question));
}

export async function passGate(page) {
  await button(page, await gateAnswer(page)).click();
}
