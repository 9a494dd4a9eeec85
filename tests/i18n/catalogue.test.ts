import { expect, test } from 'vitest';
import { messages } from '../../src/build/messages.ts';
import { catalogue } from '../../src/i18n/catalogue.ts';

const english = { won: "{name} won {count, plural, one {# coin} other {# coins}}. That's all." };
const compile = (source) =>
  JSON.parse(messages().transform.handler(JSON.stringify(source), 'a.en.json').code);

test.each([
  ['as written', english],
  ['as built', compile(english)],
])('a message %s takes plurals, and leaves what a user typed as it is', (_, source) => {
  const t = catalogue(source);
  expect(t('won', { name: 'Ada', count: 1 })).toBe("Ada won 1 coin. That's all.");
  expect(t('won', { name: '{count} # <b>\\x41', count: 1200 })).toBe(
    "{count} # <b>\\x41 won 1,200 coins. That's all.",
  );
});

test('the build names a message that is not ICU', () => {
  expect(() => compile({ broken: 'Hello {name' })).toThrow('a.en.json: "broken" is not an ICU message');
});
