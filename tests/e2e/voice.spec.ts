import { button, expect, reach, said, test } from './app.ts';
import { ADA, lastPair, openWith } from './planted.ts';
import { options } from './players/trivia.ts';
import { wordsIn } from './words.ts';

/** A device with one joke voice and one good one, which like iOS drops speech until it has been asked for some in a tap. */
function fakeVoice() {
  let isUnlocked = false;
  window.speaking = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => {
    window.hasListedVoices = true;
    return ['Albert', 'Samantha'].map((name) => ({ name, lang: 'en-US', localService: true, default: true }));
  };
  speechSynthesis.speak = ({ voice, text }) => {
    isUnlocked ||= window.event?.type === 'click';
    if (isUnlocked && text) window.speaking.push(`${voice.name}: ${text}`);
  };
  speechSynthesis.cancel = () => (window.speaking = []);
}

/** Its code loads on demand, and an earlier tap does not unlock it. */
const voiceIsListening = (page) => page.waitForFunction(() => window.hasListedVoices);

test('for a little one, the voice names each card, says the prompt and the help, and obeys Mute', async ({
  page,
}) => {
  await page.addInitScript(fakeVoice);
  const speaking = () => page.evaluate(() => window.speaking);
  const prompt = async () => [`Samantha: ${await said(page).textContent()}`];
  const game = lastPair();
  await openWith(page, '', { profiles: [{ ...ADA, age: 'under-5' }], saves: [game.save] });
  await voiceIsListening(page);
  await page.getByRole('link', { name: 'Memory' }).click();
  await expect.poll(speaking).toEqual(await prompt());

  await game.turn(page, 'first');
  const picture = (await page.locator('[aria-label^="Card 1,"]').getAttribute('aria-label')).split(', ')[1];
  await expect.poll(speaking).toEqual([expect.stringMatching(new RegExp(picture, 'i'))]);

  await button(page, 'Mute').click();
  await expect.poll(speaking).toEqual([]);
  await button(page, 'How to play').click();
  const steps = page.locator('.how-to p');
  await page.getByLabel('Read aloud').check();
  await expect.poll(speaking).toEqual((await steps.allTextContents()).map((step) => `Samantha: ${step}`));
  await page.getByLabel('Read aloud').click();
  await expect.poll(speaking).toEqual([]);
});

test('a sentence is finished before one that no tap has brought, and the game does not wait', async ({
  page,
}) => {
  await page.addInitScript(fakeVoice);
  await page.addInitScript(() =>
    Object.defineProperty(speechSynthesis, 'speaking', { get: () => window.speaking.length > 0 }),
  );
  const speaking = () => page.evaluate(() => window.speaking.join());
  const game = lastPair();
  await openWith(page, 'memory', { profiles: [{ ...ADA, age: 'under-5' }], saves: [game.save] });
  await voiceIsListening(page);
  await game.finish(page);
  await page.locator('.parcels').waitFor();
  expect(await speaking()).toMatch(/^Samantha: A pair: [^:]*$/);
  await page.evaluate(() => speechSynthesis.cancel());
  await expect.poll(speaking).toMatch(/^Samantha: A new toy: Teddy bear/);
});

test('a Spanish child hears a Spanish voice, in Spanish questions, and nothing where there is none', async ({
  page,
}) => {
  await page.addInitScript(fakeVoice);
  const speaking = () => page.evaluate(() => window.speaking);
  await openWith(page, 'trivia', { profiles: [{ ...ADA, age: '5-to-7', language: 'es' }] });
  await voiceIsListening(page);
  await wordsIn('es').named(page, 'button', 'Start').click();
  const question = await page.locator('.question-panel h2').textContent();
  await options(page).first().click();
  await reach(page, 'feedback');
  expect(await speaking()).toEqual([]);

  await page.evaluate(() => {
    const voices = [...speechSynthesis.getVoices(), { name: 'Paulina', lang: 'es-MX', localService: true }];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  await wordsIn('es').named(page, 'button', 'Next').click();
  await expect(page.locator('.question-panel h2')).not.toHaveText(question);
  await expect.poll(speaking).toContain(`Paulina: ${await page.locator('.question-panel h2').textContent()}`);
});
