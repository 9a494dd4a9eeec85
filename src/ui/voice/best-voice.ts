/** Apple's novelty and robotic voices. They come first in its list, where every voice is marked as the default. */
const JOKE_VOICES =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Android still calls Indonesian `in`. A Hong Kong voice speaks Cantonese, which is not what `zh` alone means. */
function languageOf(tag: string): string | undefined {
  if (/^zh[-_].*(HK|MO)/i.test(tag)) return 'yue';
  return tag.toLowerCase().split(/[-_]/)[0]?.replace(/^in$/, 'id');
}

/** The best voice for this locale's language that works on the device itself. Any other would send the words to a server. */
export function bestVoice(voices: SpeechSynthesisVoice[], locale: string): SpeechSynthesisVoice | undefined {
  const merit = ({ name, voiceURI, lang, default: isDefault }: SpeechSynthesisVoice): number => {
    // A name is in the device's language, and an address is not.
    const isSerious = !JOKE_VOICES.test(`${name} ${voiceURI}`);
    return 4 * Number(isSerious) + 2 * Number(lang.replace('_', '-') === locale) + Number(isDefault);
  };
  return voices
    .filter(({ localService, lang }) => localService && languageOf(lang) === languageOf(locale))
    .sort((a, b) => merit(b) - merit(a))[0];
}
