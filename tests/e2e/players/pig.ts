import { button, radio, reach } from '../app.ts';

const HOLDS_AT = 15;

const atRisk = async (page) => Number(await page.locator('.pig-minder b').textContent());

/** The button a sensible player would press next, once one can be pressed. Null when the match is over. */
export async function nextButton(page) {
  for (;;) {
    const state = await reach(page, 'rolling', 'forfeited', 'won');
    if (state === 'won') return null;
    if (state === 'rolling') {
      const wins = (await page.getByText('Hold to win').count()) > 0;
      return wins || (await atRisk(page)) >= HOLDS_AT ? 'Hold' : 'Roll';
    }
    // A computer's lost turn moves on by itself; a person's waits for Continue.
    const waited = await page.waitForFunction(() => {
      const lost = document.querySelector('[data-state="forfeited"]');
      if (!lost) return 'moved on';
      return !/^(Robo|Bolt|Gizmo)$/.test(lost.querySelector('.seat.playing bdi').textContent) && 'Continue';
    });
    if ((await waited.jsonValue()) === 'Continue') return 'Continue';
  }
}

/** Makes one move as a person would. False when the match is over. */
export async function move(page) {
  const name = await nextButton(page);
  if (name) await button(page, name).click();
  return name !== null;
}

export const shorten = (page) => radio(page, '30').check();
