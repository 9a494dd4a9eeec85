import { expect, test } from 'vitest';
import { readsAloud } from '../../src/match/reads-aloud.ts';
import { bestVoice } from '../../src/ui/voice/best-voice.ts';

const voice = (name, lang, more) => ({
  name,
  voiceURI: name,
  lang,
  localService: true,
  default: false,
  ...more,
});

test("the voice is one on the device, in the player's own variety of the language if there is one", () => {
  const online = voice('Cloud', 'en-GB', { localService: false, default: true });
  const [french, american, british] = ['fr-FR', 'en-US', 'en_GB'].map((lang) => voice(lang, lang));
  expect(bestVoice([online], 'en-GB')).toBeUndefined();
  expect(bestVoice([french], 'en')).toBeUndefined();
  expect(bestVoice([online, french, american, british], 'en-GB')).toBe(british);
  expect(bestVoice([french, american], 'en')).toBe(american);
  expect(bestVoice([american, french], 'FR')).toBe(french);
});

test("Apple's joke voices come last, though every voice there is a default", () => {
  const apple = (name, lang, voiceURI = name) => voice(name, lang, { default: true, voiceURI });
  const jokes = [
    apple('Albert', 'en-US'),
    apple('Bad News', 'en-US'),
    apple('Eddy (English (US))', 'en-US'),
    apple('Bulles', 'en-US', 'com.apple.speech.synthesis.voice.Bubbles'),
  ];
  const [daniel, samantha] = [apple('Daniel', 'en-GB'), apple('Samantha', 'en-US')];
  expect(bestVoice([...jokes, daniel, samantha], 'en-US')).toBe(samantha);
  expect(bestVoice([...jokes, daniel], 'en-US')).toBe(daniel);
  expect(bestVoice(jokes, 'en-US')).toBe(jokes[0]);
});

test.each([
  [{}, false],
  [{ age: 'under-5' }, true],
  [{ age: '5-to-7' }, true],
  [{ age: '8-and-up' }, false],
  [{ age: 'under-5', readsAloud: false }, false],
  [{ choices: { pig: null, trivia: { readsAloud: true } } }, true],
  [{ choices: { trivia: { readsAloud: true } }, readsAloud: false }, false],
])('for the profile %j, the voice is on: %s', (profile, isOn) => {
  expect(readsAloud({ choices: {}, ...profile })).toBe(isOn);
});

test('Chinese is never read in Cantonese, and Indonesian is found under its old code', () => {
  const [cantonese, mandarin, indonesian] = ['zh-HK', 'zh_CN_#Hans', 'in_ID'].map((lang) =>
    voice(lang, lang),
  );
  expect(bestVoice([cantonese], 'zh-Hans')).toBeUndefined();
  expect(bestVoice([cantonese, mandarin], 'zh-Hans')).toBe(mandarin);
  expect(bestVoice([indonesian], 'id')).toBe(indonesian);
});
