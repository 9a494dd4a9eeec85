import { language } from '../../i18n/language.ts';
import { withPacks } from '../../i18n/packs.ts';
import { encodingWarning } from '../../quiz-files/encoding-choices.ts';
import type { Guesses } from '../../quiz-files/decode.ts';
import { readGuessed } from '../../quiz-files/read-guessed.ts';
import type { Reading, ReadOptions } from '../../quiz-files/reading.ts';

export interface ReadRequest {
  bytes: Uint8Array;
  guesses: Guesses;
  options: ReadOptions;
  /** Of its messages. */
  language: string;
}

/** The preview's choice of alphabets says for itself that one was guessed. */
function withoutEncodingWarning(reading: Reading): Reading {
  const [guess] = reading.encodings ?? [];
  if (reading.kind !== 'deck' || !guess) return reading;
  const unwanted = encodingWarning(guess.encoding);
  return { ...reading, warnings: reading.warnings.filter((warning) => warning !== unwanted) };
}

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<ReadRequest>) => {
  language.set(data.language);
  withPacks(undefined)
    .then(() =>
      reply?.postMessage(withoutEncodingWarning(readGuessed(data.bytes, data.guesses, data.options))),
    )
    // The page hears of an error, but not of a rejection.
    .catch(reportError);
});
